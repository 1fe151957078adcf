#pragma once

#include "cuda/library.h"

#include <nvrtc.h>

#include <map>
#include <vector>

namespace adit::cuda {

using Sources = std::map<QByteArray, QByteArray>; // by the name that #include uses

struct Compiled {
    QByteArray image; // a cubin, or PTX with its closing zero
    QString log;
};

// NVIDIA's run-time compiler.
class Nvrtc {
public:
    // The newest that a driver for CUDA `driverMajor` can run code from, or null.
    static const Nvrtc* find(int driverMajor);

    explicit Nvrtc(const QString& fileName) : library_(fileName) {}

    [[nodiscard]] bool loaded() const { return missing_.isEmpty(); }
    [[nodiscard]] QString version() const;
    // Compute capabilities times ten, ascending.
    [[nodiscard]] std::vector<int> architectures() const;

    // Throws an Error with the compiler's first complaint.
    [[nodiscard]] Compiled compile(const QByteArray& program, const Sources& headers, const QByteArrayList& options,
                                   bool wantPtx) const;

private:
    QLibrary library_;
    QStringList missing_;
// NOLINTBEGIN(bugprone-macro-parentheses): it declares a member.
#define ADIT_NVRTC(member, function)                                                                                   \
    Symbol<decltype(function)> member {                                                                                \
        library_, #function, missing_                                                                                  \
    }
    ADIT_NVRTC(version_, nvrtcVersion);
    ADIT_NVRTC(errorString_, nvrtcGetErrorString);
    ADIT_NVRTC(architectureCount_, nvrtcGetNumSupportedArchs);
    ADIT_NVRTC(architectures_, nvrtcGetSupportedArchs);
    ADIT_NVRTC(create_, nvrtcCreateProgram);
    ADIT_NVRTC(destroy_, nvrtcDestroyProgram);
    ADIT_NVRTC(compile_, nvrtcCompileProgram);
    ADIT_NVRTC(logSize_, nvrtcGetProgramLogSize);
    ADIT_NVRTC(log_, nvrtcGetProgramLog);
    ADIT_NVRTC(cubinSize_, nvrtcGetCUBINSize);
    ADIT_NVRTC(cubin_, nvrtcGetCUBIN);
    ADIT_NVRTC(ptxSize_, nvrtcGetPTXSize);
    ADIT_NVRTC(ptx_, nvrtcGetPTX);
#undef ADIT_NVRTC
    // NOLINTEND(bugprone-macro-parentheses)
};

} // namespace adit::cuda
