#pragma once

#include "cuda/library.h"
#include "cuda/nvrtc_api.h"

#include <QVersionNumber>

#include <map>

namespace adit::cuda {

using Sources = std::map<QByteArray, QByteArray>; // by the name that #include uses

struct Compiled {
    QByteArray cubin;
    QString log;
};

// NVIDIA's run-time compiler.
class Nvrtc {
public:
    // The newest that a driver for CUDA `driverMajor` can run code from, or null. ADIT_NVRTC_DIR names the one folder
    // to look in.
    static const Nvrtc* find(int driverMajor);

    Nvrtc(const QString& folder, int major);

    [[nodiscard]] QString version() const { return version_.toString(); }
    // `architecture` is a compute capability times ten.
    [[nodiscard]] bool knows(int architecture) const;

    // Throws an Error with the compiler's first complaint.
    [[nodiscard]] Compiled compile(const QByteArray& program, const Sources& headers, QByteArrayList options) const;

private:
    struct Api {
        using Returned = NvrtcResult;
        Library library;
        ADIT_NVRTC_FUNCTIONS(ADIT_SYMBOL)
    };

    Api api_;
    QVersionNumber version_; // null if it could not be loaded
};

} // namespace adit::cuda
