#pragma once

#include "cuda/nvrtc_library.h"
#include "engine/devices/search.h"

namespace adit::cuda {

// One kernel with its constants: all that decides its PTX, apart from the compiler and the architecture.
struct KernelSource {
    QByteArray program;
    QByteArrayList defines;
    std::optional<u32> defaultCap{};

    // With `fastDoubles`, SHA-256 does some of its shifts in double precision: far slower on most cards.
    static KernelSource of(const SearchSpec& spec, bool fastDoubles = false);

    [[nodiscard]] std::optional<u32> capFor(const Tuning& tuning) const {
        return tuning.registerCap ? tuning.registerCap : defaultCap;
    }

    // Covers the embedded headers too.
    [[nodiscard]] QString hash() const;

    // For a real architecture (a cubin) or a virtual one (PTX).
    [[nodiscard]] Compiled compile(const Nvrtc& nvrtc, int architecture, bool wantPtx,
                                   std::optional<u32> registerCap = {}) const;
};

// From ptxas's report.
KernelFacts factsOf(const Compiled& cubin);

} // namespace adit::cuda
