#include "engine/pow/instruction_set.h"

#include <array>

#ifdef __x86_64__
#include <cpuid.h>
#endif

namespace adit {

#ifdef __x86_64__
namespace {

// Clang's __builtin_cpu_supports does not know them.
bool hasShaInstructions() {
    unsigned features = 0;
    unsigned unused = 0;
    return __get_cpuid_count(7, 0, &unused, &features, &unused, &unused) != 0 && (features & bit_SHA) != 0;
}

} // namespace
#endif

std::vector<InstructionSet> supportedInstructionSets() {
    std::vector sets{InstructionSet::Portable};
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
        sets.push_back(InstructionSet::Avx2);
        if (hasShaInstructions()) {
            sets.push_back(InstructionSet::Avx2Sha);
        }
        if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw")) {
            sets.push_back(InstructionSet::Avx512);
        }
    }
#endif
    return sets;
}

std::string_view nameOf(InstructionSet set) {
    constexpr std::array kNames{"portable", "AVX2", "AVX2 + SHA", "AVX-512"};
    return kNames.at(static_cast<std::size_t>(set));
}

} // namespace adit
