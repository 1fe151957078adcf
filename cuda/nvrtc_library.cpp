#include "cuda/nvrtc_library.h"

#include "engine/base/error.h"
#include "engine/base/text.h"

#include <QScopeGuard>

#include <mutex>

namespace adit::cuda {

const Nvrtc* Nvrtc::find(int driverMajor) {
    constexpr int kNewest = 13;
    constexpr int kOldest = 12;
    static std::mutex mutex;
    static std::map<QString, Nvrtc> tried;
    const std::scoped_lock lock(mutex);
    const QStringList folders = qEnvironmentVariableIsSet("ADIT_NVRTC_DIR")
                                    ? QStringList{qEnvironmentVariable("ADIT_NVRTC_DIR") + '/'}
                                    : QStringList{ADIT_TOOLKIT_LIBRARY_DIR, "", "/usr/local/cuda/lib64/"};
    for (int major = std::min(driverMajor, kNewest); major >= kOldest; --major) {
        for (const QString& folder : folders) {
            const QString file = folder + "libnvrtc.so." + QString::number(major);
            if (const Nvrtc& nvrtc = tried.try_emplace(file, file).first->second; nvrtc.loaded()) {
                return &nvrtc;
            }
        }
    }
    return nullptr;
}

QString Nvrtc::version() const {
    int major = 0;
    int minor = 0;
    version_(&major, &minor);
    return QString("%1.%2").arg(major).arg(minor);
}

std::vector<int> Nvrtc::architectures() const {
    int count = 0;
    architectureCount_(&count);
    std::vector<int> architectures(count);
    architectures_(architectures.data());
    return architectures;
}

Compiled Nvrtc::compile(const QByteArray& program, const Sources& headers, const QByteArrayList& options,
                        bool wantPtx) const {
    std::vector<const char*> names;
    std::vector<const char*> texts;
    for (const auto& [name, text] : headers) {
        names.push_back(name.constData());
        texts.push_back(text.constData());
    }
    std::vector<const char*> arguments;
    for (const QByteArray& option : options) {
        arguments.push_back(option.constData());
    }

    nvrtcProgram handle = nullptr;
    nvrtcResult result =
        create_(&handle, program.constData(), "adit.cu", static_cast<int>(names.size()), texts.data(), names.data());
    const auto destroy = qScopeGuard([&] { destroy_(&handle); });
    if (result == NVRTC_SUCCESS) {
        result = compile_(handle, static_cast<int>(arguments.size()), arguments.data());
    }
    const auto fetch = [handle](const auto& sizeOf, const auto& get) {
        std::size_t size = 0;
        sizeOf(handle, &size);
        QByteArray bytes(static_cast<qsizetype>(size), 0);
        get(handle, bytes.data());
        return bytes;
    };
    const QString log = QString::fromUtf8(fetch(logSize_, log_).constData());
    if (result != NVRTC_SUCCESS) {
        throw Error(Text::tr("NVRTC %1 could not compile the kernel (%2): %3")
                        .arg(version(), errorString_(result), printable(log, 600)));
    }
    return {wantPtx ? fetch(ptxSize_, ptx_) : fetch(cubinSize_, cubin_), log};
}

} // namespace adit::cuda
