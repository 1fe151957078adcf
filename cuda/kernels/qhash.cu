#include "cuda/kernels/sweep.cuh"
#include "engine/pow/qhash/arithmetic.h"

namespace adit {

// The cosine and sine for a byte's high nibble, then for its low one, so that one load serves two gates.
__shared__ float4 turnPairs[256];

struct TableGates {
    using Real = float;

    ADIT_INLINE qhash::Turn<float> turn(const sha256::State<u32>& digest, u32 nibble) const {
        // A dot product picks the byte and scales it to an address without troubling the integer ALU.
        const u32 address =
            GpuOps::dotProductOfBytes(digest[nibble / 8], u32{sizeof(float4)} << (24 - 8 * (nibble / 2 % 4)));
        const float4 pair = *reinterpret_cast<const float4*>(reinterpret_cast<const char*>(turnPairs) + address);
        return nibble % 2 == 0 ? qhash::Turn<float>{pair.x, pair.y} : qhash::Turn<float>{pair.z, pair.w};
    }
    ADIT_INLINE static float fma(float a, float b, float c) { return __fmaf_rn(a, b, c); }
    ADIT_INLINE static u32 round(float x) { return __float_as_uint(x + qhash::kRoundingBias); }
};

// A hash that lacks only its block of padding.
struct Unfinished {
    sha256::State<u32> state{};
    u32 offset = sweep::kNone;
};

class QhashHasher {
public:
    ADIT_INLINE explicit QhashHasher(const sweep::Judge& judge)
        : judge_(judge), header_(judge.header<bitcoin::PreparedHeader>()),
          rules_(qhash::rulesAt(bitcoin::timeOf(header_))) {
        // The barrier of the previous task's last ticket is behind us, and that of this one's first ahead.
        for (u32 byte = threadIdx.x; byte < 256; byte += blockDim.x) {
            const qhash::Turn<float> high = qhash::singleTurnOf(byte / 16, rules_.oddAngles);
            const qhash::Turn<float> low = qhash::singleTurnOf(byte % 16, rules_.oddAngles);
            turnPairs[byte] = float4{high.cos, high.sin, low.cos, low.sin};
        }
    }

    ADIT_INLINE ~QhashHasher() {
        if (ADIT_OVERLAP) {
            judge_.weigh(last_.offset, 0, qhash::finishPadding<GpuOps>(last_.state));
        }
    }

    // Void nonces go through like the rest: picking them out costs more than it saves. The CPU discards them.
    ADIT_INLINE void tryNonce(u64 nonce, u32 offset) {
        bitcoin::hashHeader<GpuOps, ADIT_VERSIONS>(
            header_, static_cast<u32>(nonce), [&](u32 version, const sha256::State<u32>& digest) ADIT_INLINE_LAMBDA {
                if (ADIT_EXACT) {
                    judge_.weigh(offset, version, qhash::exactHash<GpuOps>(digest, rules_));
                } else if (ADIT_OVERLAP) {
                    startAndFinishLast(digest, offset);
                } else {
                    judge_.weigh(offset, version,
                                 qhash::finish<GpuOps>(qhash::runCircuit<GpuOps>(digest, TableGates{})));
                }
                // Warps that drift apart in this much code wait for their instructions.
                if (ADIT_VERSIONS > 1) {
                    __syncthreads();
                }
            });
    }

private:
    // The circuit leaves the integer ALU idle, so the last hash's final compression runs among its qubits.
    ADIT_INLINE void startAndFinishLast(const sha256::State<u32>& digest, u32 offset) {
        sha256::State<u32> state = last_.state;
        sha256::Schedule<GpuOps, 0, u32> padding{sha256::padding<u32>(64)};
        const sha256::Block<u32> block =
            qhash::runCircuit<GpuOps>(digest, TableGates{}, [&](u32 qubit, float& p) ADIT_INLINE_LAMBDA {
                // Unless each waits for the other now and then, the compiler sorts the two apart.
                if (qubit % 2 == 0 && qubit > 0) {
                    state[7] = GpuOps::after(__float_as_uint(p), state[7]);
                    p = __uint_as_float(GpuOps::after(state[1], __float_as_uint(p)));
                }
                ADIT_UNROLL
                for (u32 round = 4 * qubit; round < 4 * qubit + 4; ++round) {
                    state = sha256::oneRound<GpuOps>(state, padding.next(round), round >= 4, false);
                }
            });
        const Unfinished next{sha256::compress<GpuOps>(sha256::initialState(), block), offset};
        judge_.weigh(last_.offset, 0, bitcoin::asNumber<GpuOps>(sha256::feedForward(state, last_.state)));
        last_ = next;
    }

    sweep::Judge judge_;
    sweep::Held<bitcoin::PreparedHeader>::Type header_;
    qhash::Rules rules_;
    Unfinished last_;
};

} // namespace adit

extern "C" __global__ void ADIT_KERNEL(adit::sweep::Batch* batch, const adit::u32* hostEpoch) {
    adit::sweep::serveTasks<adit::QhashHasher>(*batch, hostEpoch);
}
