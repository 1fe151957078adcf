#include "engine/pow/instruction_set.h"

#include <array>

namespace adit {

std::vector<InstructionSet> supportedInstructionSets() {
    std::vector sets{InstructionSet::Portable};
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
        sets.push_back(InstructionSet::Avx2);
        if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw")) {
            sets.push_back(InstructionSet::Avx512);
        }
    }
#endif
    return sets;
}

std::string_view nameOf(InstructionSet set) {
    constexpr std::array kNames{"portable", "AVX2", "AVX-512"};
    return kNames.at(static_cast<std::size_t>(set));
}

} // namespace adit
