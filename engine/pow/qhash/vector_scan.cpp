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

} // namespace

template <InstructionSet Set> void scanNonces(const Scan& scan) {
    const VectorGates gates(
        rulesAt(bitcoin::timeOf(*static_cast<const bitcoin::PreparedHeader*>(scan.preparedHeader))));
    bitcoin::sweep(scan, [&gates](const sha256::State<Vector32>& digest)
                             ADIT_INLINE_LAMBDA { return finish<VectorOps>(runCircuit<VectorOps>(digest, gates))[0]; });
}

template void scanNonces<kThisSet>(const Scan&);

} // namespace adit::qhash
