#include "cuda/kernels/sweep.cuh"
#include "engine/pow/blake2b/arithmetic.h"

namespace adit {

class Blake2bHasher {
public:
    ADIT_INLINE explicit Blake2bHasher(const sweep::Judge& judge)
        : judge_(judge), header_(judge.header<blake2b::PreparedHeader>()) {}

    ADIT_INLINE void tryNonce(u64 nonce, u32 offset) const {
        const u32 headerBytes = ADIT_HEADER != 0 ? ADIT_HEADER : header_.bytes;
        const blake2b::State<u64> state = blake2b::hashHeader<GpuOps>(header_, headerBytes, nonce);
        Array<u32, 16> digest;
        ADIT_UNROLL
        for (u32 i = 0; i < 8; ++i) {
            digest[2 * i] = GpuOps::swapBytes(GpuOps::low(state[i]));
            digest[2 * i + 1] = GpuOps::swapBytes(GpuOps::high(state[i]));
        }
        judge_.weigh(offset, 0, digest);
    }

private:
    sweep::Judge judge_;
    const blake2b::PreparedHeader header_;
};

} // namespace adit

extern "C" __global__ void ADIT_KERNEL(adit::sweep::Batch* batch, const adit::u32* hostEpoch) {
    adit::sweep::serveTasks<adit::Blake2bHasher>(*batch, hostEpoch);
}
