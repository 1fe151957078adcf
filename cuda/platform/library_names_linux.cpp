#include "cuda/platform/library_names.h"

namespace adit::cuda::platform {

QString driverLibrary() {
    return "libcuda.so.1";
}

QString nvmlLibrary() {
    return "libnvidia-ml.so.1";
}

QString nvrtcLibrary(int major) {
    return QString("libnvrtc.so.%1").arg(major);
}

QString nvrtcBuiltinsLibrary(int major, int minor) {
    return QString("libnvrtc-builtins.so.%1.%2").arg(major).arg(minor);
}

QStringList nvrtcFolders() {
    return {"", "/usr/local/cuda/lib64/", "/opt/cuda/lib64/"};
}

} // namespace adit::cuda::platform
