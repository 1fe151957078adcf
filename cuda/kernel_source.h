#pragma once

#include "cuda/nvrtc_library.h"
#include "engine/devices/search.h"

namespace adit::cuda {

// One kernel with its constants: all that decides its PTX, apart from the compiler and the architecture.
struct KernelSource {
    QByteArray program;
    QByteArrayList defines;

    static KernelSource of(const SearchSpec& spec);

    // Covers the embedded headers too.
    [[nodiscard]] QString hash() const;

    // For a real architecture (a cubin) or a virtual one (PTX).
    [[nodiscard]] Compiled compile(const Nvrtc& nvrtc, int architecture, bool wantPtx,
                                   std::optional<u32> registerCap = {}) const;
};

// From ptxas's report.
KernelFacts factsOf(const Compiled& cubin);

} // namespace adit::cuda
