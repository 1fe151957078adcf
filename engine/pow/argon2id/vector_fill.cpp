#include "engine/pow/argon2id/vector_fill.h"

#include "engine/pow/vector_ops.h"

namespace adit::argon2id {
namespace {

constexpr u32 kLanes = kWidth<Vector64>;
constexpr u32 kGroups = 8 / kLanes;

// Word w of the rows (or columns) of group g is at w * kGroups + g.
using Vectors = Array<Vector64, 16 * kGroups>;

ADIT_INLINE void permute(Vectors& v, u32 group) {
    const auto word = [&](u32 index) ADIT_INLINE_LAMBDA { return &v[index * kGroups + group]; };
    ADIT_UNROLL
    for (u32 g = 0; g < 8; ++g) {
        const u32 diagonal = g / 4;
        mix<VectorOps>(*word(g % 4), *word(4 + (g + diagonal) % 4), *word(8 + (g + 2 * diagonal) % 4),
                       *word(12 + (g + 3 * diagonal) % 4));
    }
}

template <u32 Span = 1> ADIT_INLINE void transpose(Array<Vector64, kLanes>& tile) {
    if constexpr (Span < kLanes) {
        ADIT_UNROLL
        for (u32 i = 0; i < kLanes; ++i) {
            if ((i & Span) == 0) {
                const Vector64 a = tile[i];
                const Vector64 b = tile[i + Span];
                tile[i] = shuffle<[](u32 lane) { return (lane & Span) != 0 ? kLanes + lane - Span : lane; }>(a, b);
                tile[i + Span] = shuffle<[](u32 lane) { return lane + ((lane & Span) != 0 ? kLanes : Span); }>(a, b);
            }
        }
        transpose<2 * Span>(tile);
    }
}

// Hands `put` the words of one group of columns, given the rows, or the reverse.
template <class Put> ADIT_INLINE void turn(const Vectors& from, u32 toGroup, Put put) {
    ADIT_UNROLL
    for (u32 part = 0; part < 2 * kGroups; ++part) {
        const u32 fromGroup = part / 2;
        Array<Vector64, kLanes> tile{};
        ADIT_UNROLL
        for (u32 i = 0; i < kLanes; ++i) {
            tile[i] = from[(2 * (toGroup * kLanes + i) + part % 2) * kGroups + fromGroup];
        }
        transpose(tile);
        ADIT_UNROLL
        for (u32 i = 0; i < kLanes; ++i) {
            put((2 * (fromGroup * kLanes + i) + part % 2) * kGroups + toGroup, tile[i]);
        }
    }
}

// Replaces x. `early` is given the result's first word as soon as that is known.
template <class Early> ADIT_INLINE void compress(Block& x, const Block& y, Early early) {
    auto* const xs = reinterpret_cast<Vector64*>(&x);
    const auto* const ys = reinterpret_cast<const Vector64*>(&y);

    Vectors rows;    // NOLINT(cppcoreguidelines-pro-type-member-init): filled below, in the hottest loop there is.
    Vectors columns; // NOLINT(cppcoreguidelines-pro-type-member-init)
    for (u32 group = 0; group < kGroups; ++group) {
        ADIT_UNROLL
        for (u32 word = 0; word < 16; ++word) {
            const u32 i = word * kGroups + group;
            rows[i] = xs[i] ^= ys[i];
        }
        permute(rows, group);
    }
    for (u32 group = 0; group < kGroups; ++group) {
        turn(rows, group, [&](u32 i, Vector64 value) ADIT_INLINE_LAMBDA { columns[i] = value; });
        permute(columns, group);
        if (group == 0) {
            early(columns[0][0] ^ x[0]);
        }
    }
    for (u32 group = 0; group < kGroups; ++group) {
        turn(columns, group, [&](u32 i, Vector64 value) ADIT_INLINE_LAMBDA { xs[i] ^= value; });
    }
}

ADIT_INLINE void prefetch(const Block& block) {
    ADIT_UNROLL
    for (u32 word = 0; word < kBlockWords; word += 8) {
        __builtin_prefetch(&block[word]);
    }
}

} // namespace

template <InstructionSet Set> void fill(Block* memory, const u32* references, u32 half, u32 begin, u32 end) {
    const auto pick = [&](u32 index, u64 previousWord) ADIT_INLINE_LAMBDA {
        return index < half ? references[index] : referenceOf<PlainOps>(index, static_cast<u32>(previousWord));
    };
    Block block = memory[begin - 1];
    u32 reference = pick(begin, block[0]);
    for (u32 index = begin; index < end; ++index) {
        compress(block, memory[reference], [&](u64 firstWord) ADIT_INLINE_LAMBDA {
            reference = pick(index + 1, firstWord);
            prefetch(memory[index + 2 < half ? references[index + 2] : reference]);
        });
        ADIT_UNROLL
        for (u32 i = 0; i < 16 * kGroups; ++i) {
            VectorOps::stream(reinterpret_cast<Vector64*>(&memory[index]) + i,
                              reinterpret_cast<const Vector64*>(&block)[i]);
        }
    }
    VectorOps::finishStreaming();
}

template <InstructionSet Set> void compressAlone(Block& block) {
    compress(block, Block{}, [](u64) ADIT_INLINE_LAMBDA {});
}

template void fill<kThisSet>(Block*, const u32*, u32, u32, u32);
template void compressAlone<kThisSet>(Block&);

} // namespace adit::argon2id
