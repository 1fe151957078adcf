#pragma once

#include "cuda/kernels/gpu_ops.cuh"
#include "cuda/kernels/lane_batch.h"

namespace adit::argon2id {

// A thread's share of a block: thread 4r + c holds words c, c + 4, c + 8 and c + 12 of row r.
using Share = Array<u64, 4>;

ADIT_INLINE Share operator^(Share a, const Share& b) {
    ADIT_UNROLL
    for (u32 k = 0; k < 4; ++k) {
        a[k] ^= b[k];
    }
    return a;
}

// Where part k of this thread's share lies in the block, for the thread `turn` places on in its group of four.
ADIT_INLINE u32 rowWord(u32 k, u32 turn = 0) {
    return 16 * (threadIdx.x / 4) + 4 * k + (threadIdx.x + turn) % 4;
}

// The same while each group of four threads holds a column of two-word cells.
ADIT_INLINE u32 columnWord(u32 k, u32 turn = 0) {
    const u32 place = (threadIdx.x + turn) % 4;
    return 32 * k + 16 * (place / 2) + 2 * (threadIdx.x / 4) + place % 2;
}

// Argon2's compression by one warp, in two steps, so that the next load can start between them.
class Compression {
public:
    ADIT_INLINE explicit Compression(const Share& input)
        : input_(input), state_(input), inputWord0_(__shfl_sync(kWholeWarp, GpuOps::low(input[0]), 0)) {
        __shared__ Exchanges exchanges;
        Exchange& rows = exchanges[threadIdx.y];
        permute();
        ADIT_UNROLL
        for (u32 k = 0; k < 4; ++k) {
            rows[padded(rowWord(k, k + 3))] = state_[k];
        }
        __syncwarp();
        ADIT_UNROLL
        for (u32 k = 0; k < 4; ++k) {
            state_[k] = rows[padded(columnWord(k))];
        }
        permute();
    }

    // The low half of the result's first word, which picks the next reference.
    ADIT_INLINE u32 random() const { return __shfl_sync(kWholeWarp, GpuOps::low(state_[0]), 1) ^ inputWord0_; }

    ADIT_INLINE Share result() const {
        __shared__ Exchanges exchanges;
        Exchange& columns = exchanges[threadIdx.y];
        ADIT_UNROLL
        for (u32 k = 0; k < 4; ++k) {
            columns[padded(columnWord(k, k + 3))] = state_[k];
        }
        __syncwarp();
        Share mixed;
        ADIT_UNROLL
        for (u32 k = 0; k < 4; ++k) {
            mixed[k] = columns[padded(rowWord(k))];
        }
        return mixed ^ input_;
    }

private:
    // Rows of 20 words keep both directions clear of bank conflicts.
    using Exchange = Array<u64, 8 * 20>;
    using Exchanges = Array<Exchange, kLaneWarps>;
    ADIT_INLINE static u32 padded(u32 word) { return word + word / 16 * 4; }

    ADIT_INLINE void mix() {
        ADIT_UNROLL
        for (u32 step = 0; step < 4; ++step) {
            mixStep<GpuOps>(step, state_[0], state_[1], state_[2], state_[3]);
        }
    }

    // A mix finishes b last, so b stays put and the shuffles of the other three hide behind it.
    ADIT_INLINE void permute() {
        mix();
        state_[0] = __shfl_sync(kWholeWarp, state_[0], threadIdx.x + 3, 4);
        state_[3] = __shfl_sync(kWholeWarp, state_[3], threadIdx.x + 2, 4);
        state_[2] = __shfl_sync(kWholeWarp, state_[2], threadIdx.x + 1, 4);
        mix();
    }

    Share input_;
    Share state_;
    u32 inputWord0_;
};

} // namespace adit::argon2id
