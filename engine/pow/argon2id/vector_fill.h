#pragma once

#include "engine/pow/argon2id/placement.h"
#include "engine/pow/instruction_set.h"

namespace adit::argon2id {

constexpr u32 kTileWords = 8;

// The CPU keeps a block as 4 by 4 tiles, each of four words from two rows. Both passes of a compression then mix whole
// tiles with each other, and nothing is transposed between them.
ADIT_INLINE constexpr u32 cpuPosition(u32 word) {
    const u32 row = word / 16;
    const u32 column = word % 16;
    return (row / 2 * 4 + column / 4) * kTileWords + column % 2 * 4 + row % 2 * 2 + column / 2 % 2;
}

ADIT_INLINE Block inCpuOrder(const Block& plain) {
    Block block{};
    for (u32 word = 0; word < kBlockWords; ++word) {
        block[cpuPosition(word)] = plain[word];
    }
    return block;
}

ADIT_INLINE Block inPlainOrder(const Block& block) {
    Block plain{};
    for (u32 word = 0; word < kBlockWords; ++word) {
        plain[word] = block[cpuPosition(word)];
    }
    return plain;
}

// A hash under way.
struct Cursor {
    Block latest{};
    u32 next = 0;
    Array<u32, kMaxPagesPerLane> shifts{}; // what each of its pages adds to a slot, to give a place in the pool
};

constexpr u32 kMaxDepth = 3;

// The hashes that one thread works on in turn, so that each computes while the others wait for memory.
struct Team {
    Block* memory = nullptr;
    const u32* references = nullptr; // of the first half
    u32 half = 0;
    Cursor* early = nullptr;          // in its first half, or null
    Array<Cursor*, kMaxDepth> late{}; // in their second
    u32 lateCount = 0;
    // Where first-half blocks are left out. Such a team has only one hash.
    const Placement* placements = nullptr;
    u32 leftOut = 0;

    // The early hash's blocks in one round. A late one gets one.
    [[nodiscard]] ADIT_INLINE u32 earlyPace() const { return early == nullptr ? 0 : lateCount == 0 ? 1 : lateCount; }
};

// No hash may pass the end of its half.
template <InstructionSet Set> void fill(const Team& team, u32 rounds);

// The compression of `block` and a block of zeros.
template <InstructionSet Set> void compressAlone(Block& block);

} // namespace adit::argon2id
