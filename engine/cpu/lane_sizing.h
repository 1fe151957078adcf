#pragma once

#include "engine/devices/tuning.h"
#include "engine/pow/argon2id/layout.h"
#include "engine/pow/argon2id/stage_costs.h"

namespace adit {

// How the CPU's threads and a budget of RAM are turned into Argon2id lanes.
struct LaneSizing {
    std::shared_ptr<const argon2id::Layout> layout;
    argon2id::StageCosts costs;
    u32 pages = 0;
    u32 threads = 0; // of which fewer run if the pages hold fewer lanes
    u32 lanesPerThread = 1;
    u32 busyThreads = 0; // an estimate of how many do run

    // Where RAM is short, lanes leave blocks out. Where it is ample, each thread takes several in turns.
    // Throws an Error, with the numbers, if not even one fits.
    static LaneSizing choose(u32 blocks, u32 threads, const Tuning& tuning, u64 spareBytes);
};

} // namespace adit
