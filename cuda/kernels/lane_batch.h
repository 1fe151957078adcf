#pragma once

#include "engine/pow/argon2id/placement.h"

// What the host and the Argon2id kernel exchange for one launch.
namespace adit::argon2id {

constexpr u32 kMaxLanes = 256;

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
