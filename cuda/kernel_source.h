#pragma once

#include "cuda/nvrtc_library.h"
#include "engine/devices/search.h"

namespace adit::cuda {

// One kernel with its constants: all that decides its code, apart from the compiler and the architecture.
struct KernelSource {
    struct Constant {
        QByteArray name; // "exact" is ADIT_EXACT in the kernel
        qint64 value;
    };

    QByteArray file; // in cuda/kernels, without ".cu"
    std::vector<Constant> constants;
    std::optional<u32> defaultCap{};
    Tuning variant{}; // its choices that could be made otherwise

    // The variant that the tuning names. Where it names none, `fastDoubles` decides: shifts in double precision are far
    // slower on most cards.
    static KernelSource of(const SearchSpec& spec, const Tuning& tuning = {}, bool fastDoubles = false);

    [[nodiscard]] std::optional<u32> capFor(const Tuning& tuning) const {
        return tuning.registerCap ? tuning.registerCap : defaultCap;
    }

    // Of its function and its embedded PTX, such as "argon2id_blocks2097152".
    [[nodiscard]] QByteArray name() const;
    // Covers the text of the kernels too.
    [[nodiscard]] QString hash() const;
    // The same kernel, but reading the header's length at run time.
    [[nodiscard]] KernelSource forAnyHeader() const;

    [[nodiscard]] Compiled compile(const Nvrtc& nvrtc, int architecture, std::optional<u32> registerCap = {}) const;
    // What clang made of it when Adit was built, for the newest architecture that this one runs. Empty if nothing.
    [[nodiscard]] QByteArray embeddedPtx(int architecture) const;
};

// From ptxas's report.
KernelFacts factsOf(const Compiled& compiled);

} // namespace adit::cuda
