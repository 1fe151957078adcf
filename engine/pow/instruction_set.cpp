#include "engine/pow/instruction_set.h"

#include <array>

#ifdef __x86_64__
#include <cpuid.h>
#endif

namespace adit {

#ifdef __x86_64__
namespace {

// Clang's __builtin_cpu_supports knows neither of these.
struct Features {
    bool sha = false;
    bool halfFloats = false;
};

Features extendedFeatures() {
    unsigned ebx = 0;
    unsigned edx = 0;
    unsigned unused = 0;
    __get_cpuid_count(7, 0, &unused, &ebx, &unused, &edx);
    return {(ebx & bit_SHA) != 0, (edx & bit_AVX512FP16) != 0};
}

} // namespace
#endif

std::vector<InstructionSet> supportedInstructionSets() {
    std::vector sets{InstructionSet::Portable};
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
        sets.push_back(InstructionSet::Avx2);
        const Features features = extendedFeatures();
        if (features.sha) {
            sets.push_back(InstructionSet::Avx2Sha);
        }
        if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw")) {
            sets.push_back(InstructionSet::Avx512);
            // Half floats mark Sapphire Rapids and later. On other cores the mix is unmeasured, and could cost much.
            if (features.sha && features.halfFloats && __builtin_cpu_is("intel")) {
                sets.push_back(InstructionSet::Avx512Sha);
            }
        }
    }
#endif
    return sets;
}

std::string_view nameOf(InstructionSet set) {
    constexpr std::array kNames{"portable", "AVX2", "AVX2 + SHA", "AVX-512", "AVX-512 + SHA"};
    return kNames.at(static_cast<std::size_t>(set));
}

} // namespace adit
