#pragma once

#include "engine/pow/bitcoin/header_hash.h"

namespace adit::qhash {

constexpr u32 kQubits = 16;

// What the forks change. The header's time picks the rules, never the clock.
struct Rules {
    u32 zeroByteLimit; // this many zero bytes among the expectations void the hash
    u32 oddAngles;     // 1 turns every gate by a further pi/16
};

ADIT_INLINE constexpr Rules rulesAt(u32 time) {
    const u32 limit = time >= 1754220531 ? 8 : time >= 1753305380 ? 24 : time >= 1753105444 ? 32 : 33;
    return {limit, time >= 1758762000 ? 1U : 0U};
}

template <class Real> struct Turn {
    Real cos;
    Real sin;
};

// The gate angle that a nibble of the header's SHA-256 stands for.
ADIT_INLINE Turn<double> turnOf(u32 nibble, u32 oddAngles) {
    // Exact values, so that no platform's cos() takes part in consensus. Entry k is cos(k * pi/16).
    static constexpr Array<double, 9> kCosine{1.0,
                                              0.98078528040323044913,
                                              0.92387953251128675613,
                                              0.83146961230254523708,
                                              0.70710678118654752440,
                                              0.55557023301960222474,
                                              0.38268343236508977173,
                                              0.19509032201612826785,
                                              0.0};
    const auto cosine = [&](u32 sixteenths) ADIT_INLINE_LAMBDA {
        const u32 folded = sixteenths > 16 ? 32 - sixteenths : sixteenths;
        return folded > 8 ? -kCosine[16 - folded] : kCosine[folded];
    };
    const u32 sixteenths = 2 * nibble + oddAngles;
    return {cosine(sixteenths), cosine((sixteenths + 24) % 32)};
}

ADIT_INLINE Turn<float> singleTurnOf(u32 nibble, u32 oddAngles) {
    const Turn<double> turn = turnOf(nibble, oddAngles);
    return {static_cast<float>(turn.cos), static_cast<float>(turn.sin)};
}

// The digest's nibble number `index`, high nibble of each byte first, is the result's lowest.
template <class Word> ADIT_INLINE Word shiftedToNibble(const sha256::State<Word>& digest, u32 index) {
    return digest[index / 8] >> (28 - 4 * (index % 8));
}

// The SHA-256 block that follows the circuit: the header's digest, then each qubit's <Z> in Q15.
//
// No state vector is needed. The last CNOT chain turns Z on qubit q into the parity of qubits 0..q, and the first
// leaves a state of bond dimension 2, so one pass that carries four numbers is exact. The second layer's RZ gates
// commute with the measurement.
//
// `gates` supplies the number type: turn(digest, nibble index), fma(a, b, c), and round(x), whose low 16 bits count.
// beforeQubit(q, p) lets other work lie among the qubits'; the rest of the circuit depends on p.
template <class Ops, class Word, class Gates, class BeforeQubit>
ADIT_INLINE sha256::Block<Word> runCircuit(const sha256::State<Word>& digest, const Gates& gates,
                                           BeforeQubit beforeQubit) {
    using Real = typename Gates::Real;
    const auto one = splat<Real>(32768.0F);
    Real p = one;
    Real r = one;
    Real u{};
    Real v{};
    Array<Word, kQubits> fixed{};
    ADIT_UNROLL
    for (u32 q = 0; q < kQubits; ++q) {
        beforeQubit(q, p);
        const Turn<Real> tilt = gates.turn(digest, q);
        const Turn<Real> phase = gates.turn(digest, kQubits + q);
        const Turn<Real> second = gates.turn(digest, 2 * kQubits + q);
        const Real x = tilt.sin * phase.cos;
        const Real y = tilt.sin * phase.sin;
        const Real previous = q == 0 ? one : Gates::fma(x, u, p); // <Z> of qubit q - 1
        if (q > 0) {
            fixed[q - 1] = Gates::round(previous);
        }
        const Real nextP = second.cos * Gates::fma(tilt.cos, r, -(y * v));
        u = -second.sin * Gates::fma(x, p, u);
        v = -second.sin * Gates::fma(tilt.cos, v, y * r);
        r = second.cos * previous;
        p = nextP;
    }
    fixed[kQubits - 1] = Gates::round(p + u);

    sha256::Block<Word> block{};
    ADIT_UNROLL
    for (u32 i = 0; i < 8; ++i) {
        block[i] = digest[i];
        block[8 + i] = Ops::packHalves(fixed[2 * i], fixed[2 * i + 1]);
    }
    return block;
}

template <class Ops, class Word, class Gates>
ADIT_INLINE sha256::Block<Word> runCircuit(const sha256::State<Word>& digest, const Gates& gates) {
    return runCircuit<Ops>(digest, gates, [](u32, typename Gates::Real&) ADIT_INLINE_LAMBDA {});
}

// Adding this to a float under 2^22 leaves the nearest integer in its low bits, with no conversion.
constexpr float kRoundingBias = 12582912.0F;

ADIT_INLINE bool isVoid(const sha256::Block<u32>& block, const Rules& rules) {
    u32 zeroBytes = 0;
    ADIT_UNROLL
    for (u32 byte = 32; byte < 64; ++byte) {
        zeroBytes += (block[byte / 4] >> (8 * (byte % 4)) & 0xff) == 0 ? 1 : 0;
    }
    return zeroBytes >= rules.zeroByteLimit;
}

// The hash, as a number's big-endian words, from the state after the circuit's block.
template <class Ops, class Word> ADIT_INLINE Array<Word, 8> finishPadding(const sha256::State<Word>& state) {
    return bitcoin::asNumber<Ops>(sha256::compress<Ops, 0>(state, sha256::padding<Word>(64)));
}

// The hash of a block that is not void.
template <class Ops, class Word> ADIT_INLINE Array<Word, 8> finish(const sha256::Block<Word>& block) {
    return finishPadding<Ops>(sha256::compress<Ops>(splatAll<Word>(sha256::initialState()), block));
}

// The circuit in double precision, rounded as the node rounds it. This is the one that decides shares.
struct ExactGates {
    using Real = double;
    u32 oddAngles;

    [[nodiscard]] ADIT_INLINE Turn<double> turn(const sha256::State<u32>& digest, u32 index) const {
        return turnOf(shiftedToNibble(digest, index) % 16, oddAngles);
    }
    ADIT_INLINE static double fma(double a, double b, double c) { return a * b + c; }
    // Half away from zero. +1.0 then wraps to 0x8000, as in the node.
    ADIT_INLINE static u32 round(double x) { return static_cast<u32>(static_cast<int>(x < 0 ? x - 0.5 : x + 0.5)); }
};

template <class Ops> ADIT_INLINE Array<u32, 8> exactHash(const sha256::State<u32>& digest, const Rules& rules) {
    const sha256::Block<u32> block = runCircuit<Ops>(digest, ExactGates{rules.oddAngles});
    return isVoid(block, rules) ? Array<u32, 8>{~0U, ~0U, ~0U, ~0U, ~0U, ~0U, ~0U, ~0U} : finish<Ops>(block);
}

} // namespace adit::qhash
