#include "cuda/driver.h"

#include "cuda/nvml.h"
#include "engine/base/text.h"
#include "engine/devices/device.h"

namespace adit::cuda {

const Driver* Driver::find() {
    static const Driver kDriver;
    return kDriver.library.file.isLoaded() ? &kDriver : nullptr;
}

void Driver::check(Result result, const char* call) const {
    if (result == Result::Success) {
        return;
    }
    const char* reason = nullptr;
    errorString(result, &reason);
    const QString message = Text::tr("CUDA error %1 in %2: %3.").arg(static_cast<int>(result)).arg(call, reason);
    switch (result) {
    case Result::OutOfMemory:
        throw DeviceError(message, DeviceError::Cure::FreeMemory);
    case Result::JitCompilerNotFound:
        throw Error(
            message + ' ' +
            Text::tr("NVIDIA driver %1 lacks its PTX compiler, nvidia-ptxjitcompiler. Install the whole driver.")
                .arg(describeDriver()));
    case Result::InvalidImage:
    case Result::NoBinaryForGpu:
    case Result::InvalidPtx:
    case Result::UnsupportedPtxVersion:
        throw Error(message + ' ' +
                    Text::tr("NVIDIA driver %1 cannot load the kernel. Install a newer driver.").arg(describeDriver()));
    default:
        throw DeviceError(message, isSticky(result) ? DeviceError::Cure::NewProcess : DeviceError::Cure::NewSearch);
    }
}

QString describeDriver() {
    const Driver& driver = Driver::get();
    QString text = nvml::driverVersion();
    if (int version = 0; driver.version && driver.version(&version) == Result::Success) {
        text += QString(" (CUDA %1.%2)").arg(version / 1000).arg(version % 1000 / 10);
    }
    return text.isEmpty() ? Text::tr("of unknown version") : text.trimmed();
}

} // namespace adit::cuda
