#pragma once

#include "engine/pow/argon2id/placement.h"

// What the host and the Argon2id kernel exchange for one launch.
namespace adit::argon2id {

constexpr u32 kMaxLanes = 256;
// A lane is one warp that computes the hash, and these, which fetch its first half's references.
constexpr u32 kHelpers = 6;
constexpr u32 kLaneWarps = 1 + kHelpers;
// A processor deals warps out to its four schedulers in turn, so the middle one of seven has a scheduler to itself.
constexpr u32 kMainWarp = 3;
constexpr u32 kLaneThreads = 32 * kLaneWarps;

struct alignas(64) LaneStage {
    // In: the hash's first two blocks, when `begin` is 0. Out: its last block, when `end` is the hash's.
    Array<Block, 2> blocks;
    Array<u16, kMaxPagesPerLane> pages;
    u32 lane;
    u32 begin;
    u32 end;
    u32 microseconds; // out; stays 0 if the stage was cut short
};

struct LaneBatch {
    u32 epoch;
    Array<LaneStage, kMaxLanes> stages;
};

} // namespace adit::argon2id
