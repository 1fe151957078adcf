#include "cuda/kernel_store.h"

#include "engine/base/error.h"
#include "engine/base/files.h"
#include "engine/base/log.h"
#include "engine/base/text.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDir>

namespace adit::cuda {
namespace {

constexpr int kCacheFormat = 1;
constexpr qsizetype kMaxCachedKernels = 200;
constexpr qint64 kMaxImageBytes = 16 << 20;
constexpr std::chrono::seconds kLongestWaitForLoad = 30s;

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
    stream >> compiled.cubin >> compiled.log;
    return compiled;
}

void writeCached(const QString& path, const Compiled& compiled) {
    QByteArray payload;
    QDataStream stream(&payload, QIODevice::WriteOnly);
    stream << compiled.cubin << compiled.log;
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

} // namespace

KernelStore::KernelStore(int architecture, const Nvrtc* nvrtc, QString cacheFolder)
    : architecture_(architecture), nvrtc_(nvrtc != nullptr && nvrtc->knows(architecture) ? nvrtc : nullptr),
      cacheFolder_(std::move(cacheFolder)) {}

KernelImage KernelStore::image(const KernelSource& source, std::optional<u32> registerCap) {
    Entry& entry = entryFor(source, registerCap);
    const std::scoped_lock lock(entry.building);
    if (!entry.image) {
        entry.image = build(source, registerCap);
    }
    return *entry.image;
}

KernelFacts KernelStore::loadOnce(const KernelSource& source, std::optional<u32> registerCap,
                                  const std::function<KernelFacts()>& load) {
    Entry& entry = entryFor(source, registerCap);
    // The card whose turn it is may hang, and the others must then go on without it. ThreadSanitizer cannot follow a
    // wait by the steady clock.
    const std::unique_lock turn(entry.loading, std::chrono::system_clock::now() + kLongestWaitForLoad);
    if (const std::optional<KernelFacts> known = image(source, registerCap).facts) {
        return *known;
    }
    const KernelFacts facts = load();
    const std::scoped_lock lock(entry.building);
    entry.image->facts = facts;
    return facts;
}

KernelStore::Entry& KernelStore::entryFor(const KernelSource& source, std::optional<u32> registerCap) {
    const std::scoped_lock lock(mutex_);
    return entries_[{source.name(), registerCap}];
}

KernelImage KernelStore::build(const KernelSource& source, std::optional<u32> registerCap) const {
    if (nvrtc_ != nullptr) {
        try {
            return compileOrRead(source, registerCap);
        } catch (const Error& error) {
            log::warning(messageOf(error));
        }
    }
    for (const KernelSource& variant : {source, source.forAnyHeader()}) {
        if (const QByteArray ptx = variant.embeddedPtx(architecture_); !ptx.isEmpty()) {
            return {ptx, variant.name(), true, registerCap};
        }
    }
    throw Error(Text::tr("Adit was built without the kernel %1. Install NVRTC, which can compile it.")
                    .arg(QString(source.name())));
}

KernelImage KernelStore::compileOrRead(const KernelSource& source, std::optional<u32> registerCap) const {
    const QString path = cacheFolder_ + QString("/%1-sm%2-nvrtc%3-cap%4-v%5.kernel")
                                            .arg(source.hash(), QString::number(architecture_), nvrtc_->version())
                                            .arg(registerCap.value_or(0))
                                            .arg(kCacheFormat);
    std::optional<Compiled> compiled = readCached(path);
    if (!compiled) {
        compiled = source.compile(*nvrtc_, architecture_, registerCap);
        writeCached(path, *compiled);
    }
    return {compiled->cubin, source.name(), false, registerCap, factsOf(*compiled)};
}

} // namespace adit::cuda
