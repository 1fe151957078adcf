#pragma once

#include "cuda/kernels/argon2id_fetch.cuh"

namespace adit::argon2id {

// What a helper leaves for the warp that computes a first-half block.
struct Handover {
    Array<Array<ulonglong2, kWarp>, 2> reference;
    u32 missing; // the reference's index if it was not yet written, else kNowhere
    u32 target;

    ADIT_INLINE void prepare(u32 index, u32 referenceIndex, u32 written, const Memory& memory, const Tables& tables) {
        const Placement own = loadAndKeep(tables.placements + index);
        if (referenceIndex < written) {
            const Share share = Fetch::now(referenceIndex, memory, tables);
            reference[0][threadIdx.x] = {share[0], share[1]};
            reference[1][threadIdx.x] = {share[2], share[3]};
        }
        if (threadIdx.x == 0) {
            missing = referenceIndex < written ? kNowhere : referenceIndex;
            target = own.steps() == 0 ? memory.locate(own.base()) : kNowhere;
        }
    }

    ADIT_INLINE Share share() const {
        const ulonglong2 first = reference[0][threadIdx.x];
        const ulonglong2 second = reference[1][threadIdx.x];
        return {first.x, first.y, second.x, second.y};
    }
};

ADIT_INLINE void computeGroup(Share& block, const Handover* handovers, u32 count, const Memory& memory,
                              const Tables& tables) {
    Share reference = handovers[0].share();
    const u32 missing = __ballot_sync(kWholeWarp, threadIdx.x < count && handovers[threadIdx.x].missing != kNowhere);
    ADIT_NO_UNROLL
    for (u32 i = 0; i < count; ++i) {
        if (__builtin_expect(missing >> i & 1, 0)) {
            reference = Fetch::now(uniform(handovers[i].missing), memory, tables);
        }
        const Share input = block ^ reference;
        const u32 target = handovers[i].target;
        reference = handovers[min(i + 1, kHelpers - 1)].share();
        block = Compression(input).result();
        memory.store(target, block);
    }
}

// The first half's references are known beforehand. While one warp computes a group of blocks, each helper fetches
// the reference for one block of the next group, and rebuilds it if need be.
ADIT_INLINE void fillFirstHalf(Share& block, u32 warp, u32 begin, u32 end, const Memory& memory, const Tables& tables) {
    __shared__ Handover handovers[2][kHelpers];
    const u32 helper = warp - (warp > kMainWarp ? 1 : 0);
    const auto referenceIn = [&](u32 group)
                                 ADIT_INLINE_LAMBDA { return tables.references[min(group + helper, kHalf - 1)]; };
    u32 reference = referenceIn(begin);
    // [index, next) is computed while the group at `next` is prepared.
    for (u32 index = begin, next = begin, turn = 0; index < end; index = next, next += kHelpers, turn ^= 1) {
        if (warp == kMainWarp) {
            if (index < next) {
                computeGroup(block, handovers[turn ^ 1], min(next, end) - index, memory, tables);
            }
        } else if (next + helper < end) {
            const u32 following = referenceIn(next + kHelpers);
            handovers[turn][helper].prepare(next + helper, uniform(reference), index, memory, tables);
            reference = following;
        }
        __syncthreads();
    }
}

} // namespace adit::argon2id
