#include "cuda/kernel_store.h"

#include "engine/base/error.h"
#include "engine/base/files.h"
#include "engine/base/log.h"
#include "engine/base/text.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDir>

#include <algorithm>

namespace adit::cuda {
namespace {

constexpr int kCacheFormat = 1;
constexpr qsizetype kMaxCachedKernels = 200;
constexpr qint64 kMaxImageBytes = 16 << 20;

QByteArray checksumOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
}

// The checksum keeps a damaged file from the driver, which trusts what it is given.
std::optional<Compiled> readCached(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return std::nullopt;
    }
    const QByteArray checksum = file.read(32);
    const QByteArray payload = file.read(kMaxImageBytes);
    if (checksum != checksumOf(payload)) {
        return std::nullopt;
    }
    Compiled compiled;
    QDataStream stream(payload);
    stream >> compiled.image >> compiled.log;
    return compiled;
}

void writeCached(const QString& path, const Compiled& compiled) {
    QByteArray payload;
    QDataStream stream(&payload, QIODevice::WriteOnly);
    stream << compiled.image << compiled.log;
    try {
        writeFile(path, checksumOf(payload) + payload);
    } catch (const Error& error) {
        log::warning(messageOf(error));
    }
    QDir folder = QFileInfo(path).dir();
    for (const QString& old : folder.entryList({"*.kernel"}, QDir::Files, QDir::Time).mid(kMaxCachedKernels)) {
        folder.remove(old);
    }
}

// The last of the ascending `architectures` that the card can run, or 0.
template <class Range> int newestFor(int card, const Range& architectures) {
    const auto past = std::ranges::upper_bound(architectures, card);
    return past == architectures.begin() ? 0 : *std::prev(past);
}

} // namespace

QString ptxName(const KernelSource& source, int architecture) {
    return QString("%1-%2.ptx").arg(source.hash()).arg(architecture);
}

KernelStore::KernelStore(Toolchain toolchain, QString cacheFolder)
    : toolchain_(toolchain), cacheFolder_(std::move(cacheFolder)) {}

QString KernelStore::compilerName() const {
    return toolchain_.nvrtc != nullptr ? "NVRTC " + toolchain_.nvrtc->version() : Text::tr("embedded PTX");
}

KernelImage KernelStore::image(const KernelSource& source, std::optional<u32> registerCap) {
    const std::pair key{source.hash(), registerCap};
    std::unique_lock lock(mutex_);
    if (const auto found = known_.find(key); found != known_.end()) {
        return found->second;
    }
    lock.unlock();
    const KernelImage image = build(source, registerCap);
    lock.lock();
    return known_[key] = image;
}

KernelImage KernelStore::build(const KernelSource& source, std::optional<u32> registerCap) const {
    QString problem = Text::tr("No NVRTC was found that suits the driver, which runs CUDA %1.%2 or older.")
                          .arg(toolchain_.driverVersion / 1000)
                          .arg(toolchain_.driverVersion % 1000 / 10);
    if (toolchain_.nvrtc != nullptr) {
        try {
            return compileOrRead(source, registerCap);
        } catch (const Error& error) {
            problem = messageOf(error);
            log::warning(problem);
        }
    }
    const QString embedded = ":/ptx/" + ptxName(source, newestFor(toolchain_.architecture, kPtxArchitectures));
    if (!QFile::exists(embedded)) {
        throw Error(problem + ' ' +
                    Text::tr("Install the NVRTC library of CUDA %1.").arg(toolchain_.driverVersion / 1000));
    }
    return {readFile(embedded, kMaxImageBytes), true, registerCap};
}

KernelImage KernelStore::compileOrRead(const KernelSource& source, std::optional<u32> registerCap) const {
    const Nvrtc& nvrtc = *toolchain_.nvrtc;
    // A card newer than NVRTC gets PTX.
    const int architecture = newestFor(toolchain_.architecture, nvrtc.architectures());
    const bool isPtx = architecture != toolchain_.architecture;
    const QString path =
        cacheFolder_ + QString("/%1-sm%2-nvrtc%3-cap%4-v%5.kernel")
                           .arg(source.hash(), QString::number(toolchain_.architecture), nvrtc.version())
                           .arg(registerCap.value_or(0))
                           .arg(kCacheFormat);
    std::optional<Compiled> compiled = readCached(path);
    if (!compiled) {
        compiled = source.compile(nvrtc, architecture, isPtx, isPtx ? std::nullopt : registerCap);
        writeCached(path, *compiled);
    }
    return {compiled->image, isPtx, registerCap, factsOf(*compiled)};
}

} // namespace adit::cuda
