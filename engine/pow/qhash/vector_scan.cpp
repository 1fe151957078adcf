#include "engine/pow/qhash/vector_scan.h"

#include "engine/pow/bitcoin/vector_sweep.h"
#include "engine/pow/qhash/arithmetic.h"

namespace adit::qhash {
namespace {

class VectorGates {
public:
    using Real = VectorFloat;

    explicit VectorGates(const Rules& rules) {
        for (u32 nibble = 0; nibble < 16; ++nibble) {
            const Turn<float> turn = singleTurnOf(nibble, rules.oddAngles);
            cosines_[nibble] = turn.cos;
            sines_[nibble] = turn.sin;
        }
    }

    [[nodiscard]] ADIT_INLINE Turn<Real> turn(const sha256::State<Vector32>& digest, u32 index) const {
        const Vector32 nibbles = shiftedToNibble(digest, index);
        return {VectorOps::lookUp(cosines_, nibbles), VectorOps::lookUp(sines_, nibbles)};
    }
    ADIT_INLINE static Real fma(Real a, Real b, Real c) { return VectorOps::fma(a, b, c); }
    ADIT_INLINE static Vector32 round(Real x) { return __builtin_bit_cast(Vector32, x + kRoundingBias); }

private:
    Array<float, 16> cosines_{};
    Array<float, 16> sines_{};
};

#ifdef __SHA__
// Fills the second half of each message from its first.
[[gnu::noinline]] void appendExpectations(sha_unit::Batch& batch, const VectorGates& gates) {
    for (u32 first = 0; first < sha_unit::kBatchHashes; first += kWidth<Vector32>) {
        const auto half = [&](u32 message, u32 which) ADIT_INLINE_LAMBDA {
            return reinterpret_cast<Vector32*>(&batch[first + message]) + which;
        };
        Array<Vector32, 8> words{};
        ADIT_UNROLL
        for (u32 i = 0; i < 8; ++i) {
            words[i] = *half(i, 0);
        }
        transpose(words);
        const sha256::Block<Vector32> block = runCircuit<VectorOps>(words, gates);
        ADIT_UNROLL
        for (u32 i = 0; i < 8; ++i) {
            words[i] = block[8 + i];
        }
        transpose(words);
        ADIT_UNROLL
        for (u32 i = 0; i < 8; ++i) {
            *half(i, 1) = words[i];
        }
    }
}
#endif

} // namespace

template <InstructionSet Set> void scanNonces(const Scan& scan) {
    const VectorGates gates(
        rulesAt(bitcoin::timeOf(*static_cast<const bitcoin::PreparedHeader*>(scan.preparedHeader))));
#ifdef __SHA__
    sha_unit::sweep<64>(scan,
                        [&gates](sha_unit::Batch& batch) ADIT_INLINE_LAMBDA { appendExpectations(batch, gates); });
#else
    bitcoin::sweep(scan, [&gates](const sha256::State<Vector32>& digest)
                             ADIT_INLINE_LAMBDA { return finish<VectorOps>(runCircuit<VectorOps>(digest, gates))[0]; });
#endif
}

template void scanNonces<kThisSet>(const Scan&);

} // namespace adit::qhash
