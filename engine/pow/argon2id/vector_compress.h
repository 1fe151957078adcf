#pragma once

// For vector_fill.cpp only.

#include "engine/pow/argon2id/vector_fill.h"
#include "engine/pow/vector_ops.h"

namespace adit::argon2id {
inline namespace ADIT_SET {

constexpr u32 kLanes = kWidth<Vector64>;
constexpr u32 kVectorsPerTile = kTileWords / kLanes;
// A mix is one long chain of dependent instructions, so a group of four run side by side.
constexpr u32 kChains = 4;
constexpr u32 kGroups = kVectorsPerTile; // in one pass over the block

using Operand = Array<Vector64, kChains>;
using Operands = Array<Operand, 4>; // a, b, c and d

// A pass mixes the tiles of each row, or of each column. The value is the bit of a word's place in its tile that,
// with bit 2, counts the four mixes of one round.
enum class Pass : u32 { Rows = 1, Columns = 2 };

// Which of a block's vectors an operand's chain takes.
template <Pass Along> ADIT_INLINE constexpr u32 vectorOf(u32 group, u32 operand, u32 chain) {
    const u32 line = (group * kChains + chain) / kVectorsPerTile;
    return (Along == Pass::Rows ? 4 * line + operand : 4 * operand + line) * kVectorsPerTile + chain % kVectorsPerTile;
}

// The place in an operand of the word that belongs to the mix `Turn` further on.
template <Pass Along, u32 Turn> ADIT_INLINE constexpr u32 turned(u32 place) {
    constexpr auto kHigh = static_cast<u32>(Along);
    const u32 mix = ((place & kHigh) != 0 ? 2 : 0) + place / 4 % 2 + Turn;
    return (place & ~(kHigh | 4)) | ((mix & 2) != 0 ? kHigh : 0) | mix % 2 * 4;
}

template <Pass Along, u32 Turn> ADIT_INLINE Operand turn(const Operand& operand) {
    return [&]<u32... Chain>(std::integer_sequence<u32, Chain...>) ADIT_INLINE_LAMBDA {
        return Operand{VectorOps::permute<[](u32 lane) { return turned<Along, Turn>(Chain * kLanes + lane) % kLanes; }>(
            operand[turned<Along, Turn>(Chain * kLanes) / kLanes])...};
    }
    (std::make_integer_sequence<u32, kChains>{});
}

// One round of BLAKE2b's. It calls tick(0) to tick(7), evenly spaced.
template <Pass Along, class Tick> ADIT_INLINE void mixRound(Operands& v, Tick tick) {
    const auto mixAll = [&](u32 firstTick) ADIT_INLINE_LAMBDA {
        ADIT_UNROLL
        for (u32 step = 0; step < 4; ++step) {
            ADIT_UNROLL
            for (u32 chain = 0; chain < kChains; ++chain) {
                mixStep<VectorOps>(step, v[0][chain], v[1][chain], v[2][chain], v[3][chain]);
                // Left to itself, the compiler runs the chains one after another and bunches the ticks.
                VectorOps::pin(v[step % 2 == 0 ? 3 : 1][chain]);
            }
            tick(firstTick + step);
        }
    };
    mixAll(0);
    // A mix finishes b last, so b stays put and the shuffles of the other three hide behind it.
    v = {turn<Along, 3>(v[0]), v[1], turn<Along, 1>(v[2]), turn<Along, 2>(v[3])};
    mixAll(4);
    v = {turn<Along, 1>(v[0]), v[1], turn<Along, 3>(v[2]), turn<Along, 2>(v[3])};
}

// Mixes get(i) and calls put(i, result), for every vector i of a block, and tick(0) to tick(7) on the way.
template <Pass Along, class Get, class Put, class Tick> ADIT_INLINE void pass(Get get, Put put, Tick tick) {
    ADIT_UNROLL
    for (u32 group = 0; group < kGroups; ++group) {
        Operands v{};
        ADIT_UNROLL
        for (u32 i = 0; i < 4 * kChains; ++i) {
            v[i % 4][i / 4] = get(vectorOf<Along>(group, i % 4, i / 4));
        }
        mixRound<Along>(v, [&](u32 step) ADIT_INLINE_LAMBDA {
            if (step % kGroups == 0) {
                tick((8 * group + step) / kGroups);
            }
        });
        ADIT_UNROLL
        for (u32 i = 0; i < 4 * kChains; ++i) {
            put(vectorOf<Along>(group, i / kChains, i % kChains), v[i / kChains][i % kChains]);
        }
    }
}

// Replaces x with the compression of x and y. It calls tick(0) to tick(15), evenly spaced, and done(i, vector) for each
// vector of the result as soon as that is known, starting with 0.
template <class Tick, class Done> ADIT_INLINE void compress(Block& x, const Block& y, Tick tick, Done done) {
    auto* const xs = reinterpret_cast<Vector64*>(&x);
    const auto* const ys = reinterpret_cast<const Vector64*>(&y);
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): filled below, in the hottest loop there is.
    Array<Vector64, kBlockWords / kLanes> between;
    pass<Pass::Rows>([&](u32 i) ADIT_INLINE_LAMBDA { return xs[i] ^= ys[i]; },
                     [&](u32 i, Vector64 value) ADIT_INLINE_LAMBDA { between[i] = value; }, tick);
    pass<Pass::Columns>([&](u32 i) ADIT_INLINE_LAMBDA { return between[i]; },
                        [&](u32 i, Vector64 value) ADIT_INLINE_LAMBDA { done(i, xs[i] ^= value); },
                        [&](u32 count) ADIT_INLINE_LAMBDA { tick(8 + count); });
}

} // namespace ADIT_SET
} // namespace adit::argon2id
