#pragma once

#include "engine/pow/argon2id/arithmetic.h"

namespace adit::argon2id {

// A lane's stored blocks fill consecutive slots, and its slots lie in pages from the device's pool.
constexpr u32 kPageBlocks = 4096;
constexpr u64 kPageBytes = u64{kPageBlocks} * kBlockBytes;
constexpr u32 kMaxPages = 1U << 16; // in a pool
constexpr u32 kMaxBlocks = 1U << 21;
constexpr u32 kMaxPagesPerLane = kMaxBlocks / kPageBlocks;

// Stages begin and end on multiples of this many blocks.
constexpr u32 kStageGrain = 32;

// Where a first-half block is, or how to get it back. A block that is not stored is rebuilt from one that is: each step
// compresses what it has with another stored block.
class Placement {
public:
    static constexpr u32 kMaxSteps = 2;

    Placement() = default;
    ADIT_INLINE explicit Placement(u32 slot) : bits_(slot) {}

    // The compression of this block with a stored one.
    [[nodiscard]] ADIT_INLINE Placement mixedWith(u32 slot) const {
        Placement mixed;
        mixed.bits_ = base() | u64{slot} << 20 | u64{lastStep()} << 40 | u64{steps() + 1} << 60;
        return mixed;
    }

    // The slot of the block itself if steps() is 0, else of the one to start from.
    [[nodiscard]] ADIT_INLINE u32 base() const { return field(0); }
    // The slots that the last step mixes in and, if there are two, the first.
    [[nodiscard]] ADIT_INLINE u32 lastStep() const { return field(20); }
    [[nodiscard]] ADIT_INLINE u32 firstStep() const { return field(40); }
    [[nodiscard]] ADIT_INLINE u32 steps() const { return field(60); }

private:
    [[nodiscard]] ADIT_INLINE u32 field(u32 shift) const { return static_cast<u32>(bits_ >> shift) & 0xfffff; }

    u64 bits_ = 0;
};

} // namespace adit::argon2id
