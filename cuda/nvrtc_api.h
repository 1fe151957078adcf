#pragma once

#include <cstddef>

// The parts of nvrtc.h in use. A test holds them against the real header.
namespace adit::cuda {

enum class NvrtcResult { Success = 0 };
struct NvrtcProgram;

// X(our name, symbol, parameters)
// clang-format off
#define ADIT_NVRTC_FUNCTIONS(X)                                                                                        \
    X(version, nvrtcVersion, (int*, int*))                                                                             \
    X(architectureCount, nvrtcGetNumSupportedArchs, (int*))                                                            \
    X(architectures, nvrtcGetSupportedArchs, (int*))                                                                   \
    X(create, nvrtcCreateProgram,                                                                                      \
      (NvrtcProgram**, const char*, const char*, int, const char* const*, const char* const*))                         \
    X(destroy, nvrtcDestroyProgram, (NvrtcProgram**))                                                                  \
    X(compile, nvrtcCompileProgram, (NvrtcProgram*, int, const char* const*))                                          \
    X(logSize, nvrtcGetProgramLogSize, (NvrtcProgram*, std::size_t*))                                                  \
    X(log, nvrtcGetProgramLog, (NvrtcProgram*, char*))                                                                 \
    X(cubinSize, nvrtcGetCUBINSize, (NvrtcProgram*, std::size_t*))                                                     \
    X(cubin, nvrtcGetCUBIN, (NvrtcProgram*, char*))
// clang-format on

} // namespace adit::cuda
