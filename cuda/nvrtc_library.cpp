#include "cuda/nvrtc_library.h"

#include "cuda/platform/library_names.h"
#include "engine/base/error.h"
#include "engine/base/text.h"

#include <QScopeGuard>

#include <algorithm>
#include <mutex>
#include <vector>

namespace adit::cuda {

const Nvrtc* Nvrtc::find(int driverMajor) {
    constexpr int kNewest = 13;
    constexpr int kOldest = 12;
    static std::mutex mutex;
    static std::map<std::pair<QString, int>, Nvrtc> tried;
    const std::scoped_lock lock(mutex);
    const QStringList folders = qEnvironmentVariableIsSet("ADIT_NVRTC_DIR")
                                    ? QStringList{qEnvironmentVariable("ADIT_NVRTC_DIR") + '/'}
                                    : QStringList{ADIT_TOOLKIT_LIBRARY_DIR} + platform::nvrtcFolders();
    for (int major = std::min(driverMajor, kNewest); major >= kOldest; --major) {
        for (const QString& folder : folders) {
            const Nvrtc& nvrtc = tried.try_emplace({folder, major}, folder, major).first->second;
            if (!nvrtc.version_.isNull()) {
                return &nvrtc;
            }
        }
    }
    return nullptr;
}

Nvrtc::Nvrtc(const QString& folder, int major) : api_{Library(folder + platform::nvrtcLibrary(major))} {
    int minor = 0;
    if (api_.library.missing.isEmpty() && api_.version(&major, &minor) == NvrtcResult::Success) {
        version_ = QVersionNumber(major, minor);
        // NVRTC asks for this by name alone, which finds one outside the loader's path only if it is loaded already.
        QLibrary(folder + platform::nvrtcBuiltinsLibrary(major, minor)).load();
    }
}

bool Nvrtc::knows(int architecture) const {
    int count = 0;
    api_.architectureCount(&count);
    std::vector<int> architectures(count);
    api_.architectures(architectures.data());
    return std::ranges::count(architectures, architecture) > 0;
}

Compiled Nvrtc::compile(const QByteArray& program, const Sources& headers, QByteArrayList options) const {
    // A hit in NVRTC's own cache reports no register count, which autotune needs.
    if (version_ >= QVersionNumber(12, 9)) {
        options << "--no-cache";
    }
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

    NvrtcProgram* handle = nullptr;
    NvrtcResult result = api_.create(&handle, program.constData(), "adit.cu", static_cast<int>(names.size()),
                                     texts.data(), names.data());
    const auto destroy = qScopeGuard([&] { api_.destroy(&handle); });
    if (result == NvrtcResult::Success) {
        result = api_.compile(handle, static_cast<int>(arguments.size()), arguments.data());
    }
    const auto fetch = [handle](const auto& sizeOf, const auto& get) {
        std::size_t size = 0;
        sizeOf(handle, &size);
        QByteArray bytes(static_cast<qsizetype>(size), 0);
        get(handle, bytes.data());
        return bytes;
    };
    const QString log = QString::fromUtf8(fetch(api_.logSize, api_.log).constData());
    if (result != NvrtcResult::Success) {
        throw Error(Text::tr("NVRTC %1 could not compile the kernel (%2): %3")
                        .arg(version(), QString::number(static_cast<int>(result)), printable(log, 600)));
    }
    return {fetch(api_.cubinSize, api_.cubin), log};
}

} // namespace adit::cuda
