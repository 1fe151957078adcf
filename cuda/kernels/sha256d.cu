#include "cuda/kernels/sweep.cuh"
#include "engine/pow/sha256d/arithmetic.h"

namespace adit {

class Sha256dHasher {
public:
    ADIT_INLINE explicit Sha256dHasher(const sweep::Judge& judge)
        : judge_(judge), header_(judge.header<bitcoin::PreparedHeader>()) {}

    ADIT_INLINE void tryNonce(u64 nonce, u32 offset) const {
        bitcoin::hashHeader<GpuOps, ADIT_VERSIONS>(
            header_, static_cast<u32>(nonce), [&](u32 version, const sha256::State<u32>& inner) ADIT_INLINE_LAMBDA {
                judge_.weigh(offset, version, sha256d::finish<GpuOps>(inner));
            });
    }

private:
    sweep::Judge judge_;
    sweep::Held<bitcoin::PreparedHeader>::Type header_;
};

} // namespace adit

extern "C" __global__ void ADIT_KERNEL(adit::sweep::Batch* batch, const adit::u32* hostEpoch) {
    adit::sweep::serveTasks<adit::Sha256dHasher>(*batch, hostEpoch);
}
