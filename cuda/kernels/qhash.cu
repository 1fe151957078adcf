#include "cuda/kernels/sweep.cuh"
#include "engine/pow/qhash/arithmetic.h"

namespace adit {

// The turns of both nibbles of a byte, so that one load serves two gates.
struct alignas(16) TurnPair {
    qhash::Turn<float> high;
    qhash::Turn<float> low;
};
__shared__ TurnPair turnPairs[256];

struct TableGates {
    using Real = float;

    ADIT_INLINE qhash::Turn<float> turn(const sha256::State<u32>& digest, u32 nibble) const {
        // A dot product picks the byte and scales it to an address without troubling the integer ALU.
        const u32 address =
            GpuOps::dotProductOfBytes(digest[nibble / 8], u32{sizeof(TurnPair)} << (24 - 8 * (nibble / 2 % 4)));
        const TurnPair pair = *reinterpret_cast<const TurnPair*>(reinterpret_cast<const char*>(turnPairs) + address);
        return nibble % 2 == 0 ? pair.high : pair.low;
    }
    ADIT_INLINE static float fma(float a, float b, float c) { return __fmaf_rn(a, b, c); }
    ADIT_INLINE static u32 round(float x) { return __float_as_uint(x + qhash::kRoundingBias); }
};

class QhashHasher {
public:
    ADIT_INLINE explicit QhashHasher(const sweep::Judge& judge)
        : judge_(judge), header_(judge.header<bitcoin::PreparedHeader>()),
          rules_(qhash::rulesAt(bitcoin::timeOf(header_))) {
        // The barrier of the previous task's last ticket is behind us, and that of this one's first ahead.
        for (u32 byte = threadIdx.x; byte < 256; byte += blockDim.x) {
            turnPairs[byte] = {qhash::singleTurnOf(byte / 16, rules_.oddAngles),
                               qhash::singleTurnOf(byte % 16, rules_.oddAngles)};
        }
    }

    // Void nonces go through like the rest: picking them out costs more than it saves. The CPU discards them.
    ADIT_INLINE void tryNonce(u64 nonce, u32 offset) const {
        bitcoin::hashHeader<GpuOps, ADIT_VERSIONS>(
            header_, static_cast<u32>(nonce), [&](u32 version, const sha256::State<u32>& digest) {
                judge_.weigh(offset, version,
                             ADIT_EXACT ? qhash::exactHash<GpuOps>(digest, rules_)
                                        : qhash::finish<GpuOps>(qhash::runCircuit<GpuOps>(digest, TableGates{})));
            });
    }

private:
    sweep::Judge judge_;
    sweep::Held<bitcoin::PreparedHeader>::Type header_;
    qhash::Rules rules_;
};

} // namespace adit

extern "C" __global__ void search(adit::sweep::Batch* batch, const adit::u32* hostEpoch) {
    adit::sweep::serveTasks<adit::QhashHasher>(*batch, hostEpoch);
}
