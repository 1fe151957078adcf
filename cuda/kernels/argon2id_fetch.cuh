#pragma once

#include "cuda/kernels/argon2id_memory.cuh"

namespace adit::argon2id {

// ADIT_BLOCKS is the number of blocks in a hash.
constexpr u32 kHalf = ADIT_BLOCKS / 2;

// Of the first half.
struct Tables {
    const Placement* placements;
    const u32* references;
    u32 leftOut; // blocks that are not stored
};

// Asks the L2 cache to keep the table, which the stream of blocks would push out.
ADIT_INLINE Placement loadAndKeep(const Placement* placement) {
#if __CUDA_ARCH__ >= 800
    u64 policy;
    Placement loaded;
    asm("createpolicy.fractional.L2::evict_last.b64 %0, 1.0;" : "=l"(policy));
    asm("ld.global.nc.L2::cache_hint.b64 %0, [%1], %2;"
        : "=l"(reinterpret_cast<u64&>(loaded))
        : "l"(placement), "l"(policy));
    return loaded;
#else
    return *placement;
#endif
}

// A block on its way from memory, with what it takes to rebuild it.
class Fetch {
public:
    ADIT_INLINE static Share now(u32 index, const Memory& memory, const Tables& tables) {
        Fetch fetch;
        fetch.start(index, memory, tables);
        return fetch.finish();
    }

    ADIT_INLINE void start(u32 index, const Memory& memory, const Tables& tables) {
        // Both are worked out ahead of the branch, which takes as long. The one that is not used stays in bounds.
        const Placement placement = loadAndKeep(tables.placements + index % kHalf);
        const u32 place = memory.locate((index - tables.leftOut) % ADIT_BLOCKS);
        steps_ = 0;
        if (index >= (tables.leftOut == 0 ? 0 : kHalf)) {
            base_ = memory.load(place);
            return;
        }
        const u32 base = memory.locate(placement.base());
        const u32 firstStep = memory.locate(placement.firstStep());
        const u32 lastStep = memory.locate(placement.lastStep());
        steps_ = placement.steps();
        base_ = memory.load(base);
        memory.loadIf(steps_ == 2, firstStep, firstStep_);
        memory.loadIf(steps_ != 0, lastStep, lastStep_);
    }

    ADIT_INLINE Share finish() {
        if (steps_ != 0) {
            if (steps_ == 2) {
                base_ = Compression(base_ ^ firstStep_).result();
            }
            base_ = Compression(base_ ^ lastStep_).result();
        }
        return base_;
    }

private:
    Share base_{};
    Share firstStep_{};
    Share lastStep_{};
    u32 steps_ = 0;
};

} // namespace adit::argon2id
