#pragma once

#include "cuda/kernels/argon2id_compress.cuh"
#include "cuda/kernels/lane_batch.h"

namespace adit::argon2id {

constexpr u32 kNowhere = ~0U;

// A lane's view of the pool. A slot counts the lane's stored blocks; a place counts the pool's.
// A thread reads only what it wrote itself, so no fence is needed.
class Memory {
public:
    ADIT_INLINE Memory(ulonglong2* pool, const LaneStage& stage) : pool_(pool + threadIdx.x) {
        ADIT_UNROLL
        for (u32 first = 0; first < kMaxPagesPerLane; first += kWarp) {
            const u32 page = first + threadIdx.x;
            shifts()[page] = (stage.pages[page] - page) * kPageBlocks;
        }
        __syncwarp();
    }

    ADIT_INLINE static u32 locate(u32 slot) { return slot + shifts()[slot / kPageBlocks]; }

    ADIT_INLINE Share load(u32 place) const {
        const ulonglong2 first = at(place)[0];
        const ulonglong2 second = at(place)[kWarp];
        return {first.x, first.y, second.x, second.y};
    }

    ADIT_INLINE void store(u32 place, const Share& share) const {
        if (place != kNowhere) {
            at(place)[0] = {share[0], share[1]};
            at(place)[kWarp] = {share[2], share[3]};
        }
    }

    // Each thread asks for one 32-byte sector.
    ADIT_INLINE void prefetch(u32 place) const {
        const ulonglong2* sector = at(place) + threadIdx.x;
        asm volatile("{.reg .pred p; setp.ne.u32 p, %1, -1; @p prefetch.global.L2 [%0];}" : : "l"(sector), "r"(place));
    }

private:
    ADIT_INLINE static u32* shifts() {
        __shared__ u32 table[kMaxPagesPerLane];
        return table;
    }

    // By hand, because the compiler would take three instructions on the path that every block waits for.
    ADIT_INLINE ulonglong2* at(u32 place) const {
        ulonglong2* address;
        asm("mad.wide.u32 %0, %1, %2, %3;" : "=l"(address) : "r"(place), "n"(kBlockBytes), "l"(pool_));
        __builtin_assume(__isGlobal(address));
        return address;
    }

    ulonglong2* pool_;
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

} // namespace adit::argon2id
