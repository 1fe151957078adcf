#pragma once

#include "cuda/kernels/argon2id_compress.cuh"

namespace adit::argon2id {

constexpr u32 kNowhere = ~0U;

// Thread 0's value. The compiler then knows that the warp stays together where it branches on it, and keeps it in a
// register, where it might otherwise work it out again for every block.
ADIT_INLINE u32 uniform(u32 value) {
    return __shfl_sync(kWholeWarp, value, 0);
}

// A lane's view of the pool. A slot counts the lane's stored blocks; a place counts the pool's.
class Memory {
public:
    ADIT_INLINE Memory(ulonglong2* pool, const LaneStage& stage) : pool_(pool + threadIdx.x) {
        __shared__ u32 shifts[kMaxPagesPerLane];
        ADIT_NO_UNROLL
        for (u32 page = threadIdx.y * kWarp + threadIdx.x; page < kMaxPagesPerLane; page += kLaneThreads) {
            shifts[page] = (stage.pages[page] - page) * kPageBlocks;
        }
        __syncthreads();
        shifts_ = uniform(static_cast<u32>(__cvta_generic_to_shared(shifts)));
    }

    ADIT_INLINE u32 locate(u32 slot) const {
        u32 shift;
        asm volatile("ld.shared.u32 %0, [%1];" : "=r"(shift) : "r"(shifts_ + slot / kPageBlocks * 4));
        return slot + shift;
    }

    ADIT_INLINE Share load(u32 place) const {
        const ulonglong2 first = at(place)[0];
        const ulonglong2 second = at(place)[kWarp];
        return {first.x, first.y, second.x, second.y};
    }

    // By hand, because clang would load into other registers, and wait for memory in order to copy them.
    ADIT_INLINE void loadIf(bool wanted, u32 place, Share& share) const {
        asm volatile("{ .reg .pred wanted; setp.ne.u32 wanted, %5, 0;"
                     "@wanted ld.global.v2.u64 {%0, %1}, [%4];"
                     "@wanted ld.global.v2.u64 {%2, %3}, [%4 + %6]; }"
                     : "+l"(share[0]), "+l"(share[1]), "+l"(share[2]), "+l"(share[3])
                     : "l"(at(place)), "r"(u32{wanted}), "n"(kBlockBytes / 2)
                     : "memory");
    }

    // By hand, because clang would store through a generic address.
    ADIT_INLINE void store(u32 place, const Share& share) const {
        if (place != kNowhere) {
            asm volatile("st.global.v2.u64 [%4], {%0, %1}; st.global.v2.u64 [%4 + %5], {%2, %3};"
                         :
                         : "l"(share[0]), "l"(share[1]), "l"(share[2]), "l"(share[3]), "l"(at(place)),
                           "n"(kBlockBytes / 2)
                         : "memory");
        }
    }

private:
    // By hand, because the compiler would take three instructions on the path that every block waits for.
    ADIT_INLINE ulonglong2* at(u32 place) const {
        ulonglong2* address;
        asm("mad.wide.u32 %0, %1, %2, %3;" : "=l"(address) : "r"(place), "n"(kBlockBytes), "l"(pool_));
        __builtin_assume(__isGlobal(address));
        return address;
    }

    ulonglong2* pool_;
    u32 shifts_; // the address in shared memory of what each page adds to a slot
};

} // namespace adit::argon2id
