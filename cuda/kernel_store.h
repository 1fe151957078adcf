#pragma once

#include "cuda/kernel_source.h"

#include <functional>
#include <mutex>

namespace adit::cuda {

struct KernelImage {
    QByteArray bytes;
    QByteArray function;
    bool isPtx = false; // then the driver compiles it, and applies the cap
    std::optional<u32> registerCap{};
    std::optional<KernelFacts> facts{}; // of PTX, only once the driver has compiled it
};

// Gets kernels for all cards of one architecture: from the cache on disk, from NVRTC or, failing that, as the PTX that
// Adit was built with. Cards that ask for the same kernel at once wait for one compile. Thread-safe.
class KernelStore {
public:
    // `architecture` is a compute capability times ten. `nvrtc` may be null, or older than the cards.
    KernelStore(int architecture, const Nvrtc* nvrtc, QString cacheFolder);

    // Throws an Error with the fix.
    KernelImage image(const KernelSource& source, std::optional<u32> registerCap);

    // Unless another card has done so, calls `load`, which has the driver compile the PTX into the driver's own cache.
    KernelFacts loadOnce(const KernelSource& source, std::optional<u32> registerCap,
                         const std::function<KernelFacts()>& load);

    // Null if the embedded PTX is used.
    [[nodiscard]] const Nvrtc* nvrtc() const { return nvrtc_; }

private:
    struct Entry {
        std::mutex building;
        std::timed_mutex loading;
        std::optional<KernelImage> image; // under `building`
    };

    Entry& entryFor(const KernelSource& source, std::optional<u32> registerCap);
    [[nodiscard]] KernelImage build(const KernelSource& source, std::optional<u32> registerCap) const;
    [[nodiscard]] KernelImage compileOrRead(const KernelSource& source, std::optional<u32> registerCap) const;

    int architecture_;
    const Nvrtc* nvrtc_;
    QString cacheFolder_;
    std::mutex mutex_;
    std::map<std::pair<QByteArray, std::optional<u32>>, Entry> entries_;
};

} // namespace adit::cuda
