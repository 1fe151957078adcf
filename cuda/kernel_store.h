#pragma once

#include "cuda/kernel_source.h"

#include <mutex>

namespace adit::cuda {

struct KernelImage {
    QByteArray bytes;
    bool isPtx = false; // then the driver compiles it, and applies the cap
    std::optional<u32> registerCap{};
    KernelFacts facts{}; // of a cubin
};

// What a card can run, and what there is to compile with.
struct Toolchain {
    int architecture = 0;  // compute capability times ten
    int driverVersion = 0; // as CUDA's: 13000 is 13.0
    const Nvrtc* nvrtc = nullptr;
};

// Gets kernels for one card: from the cache on disk, from NVRTC or, failing that, as the PTX that Adit was built with.
// Thread-safe.
class KernelStore {
public:
    KernelStore(Toolchain toolchain, QString cacheFolder);

    // Throws an Error with the versions and the fix.
    KernelImage image(const KernelSource& source, std::optional<u32> registerCap);

    [[nodiscard]] QString compilerName() const;

private:
    [[nodiscard]] KernelImage build(const KernelSource& source, std::optional<u32> registerCap) const;
    [[nodiscard]] KernelImage compileOrRead(const KernelSource& source, std::optional<u32> registerCap) const;

    Toolchain toolchain_;
    QString cacheFolder_;
    std::mutex mutex_;
    std::map<std::pair<QString, std::optional<u32>>, KernelImage> known_;
};

// The architectures that PTX is embedded for, and its name among the resources.
inline constexpr std::array kPtxArchitectures{75, 80};
QString ptxName(const KernelSource& source, int architecture);

} // namespace adit::cuda
