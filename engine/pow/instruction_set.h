#pragma once

#include <string_view>
#include <vector>

namespace adit {

// Each file named vector_*.cpp is compiled once for each of these.
enum class InstructionSet { Portable, Avx2, Avx2Sha, Avx512, Avx512Sha };

// Those that this processor runs, the fastest last.
std::vector<InstructionSet> supportedInstructionSets();

std::string_view nameOf(InstructionSet set);

// Turns a run-time set into a template argument: returns pick.operator()<set>().
template <class Pick> auto forInstructionSet(InstructionSet set, Pick pick) {
    switch (set) {
    case InstructionSet::Avx512Sha:
        return pick.template operator()<InstructionSet::Avx512Sha>();
    case InstructionSet::Avx512:
        return pick.template operator()<InstructionSet::Avx512>();
    case InstructionSet::Avx2Sha:
        return pick.template operator()<InstructionSet::Avx2Sha>();
    case InstructionSet::Avx2:
        return pick.template operator()<InstructionSet::Avx2>();
    case InstructionSet::Portable:
        break;
    }
    return pick.template operator()<InstructionSet::Portable>();
}

} // namespace adit
