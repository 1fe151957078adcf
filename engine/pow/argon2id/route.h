#pragma once

#include "engine/pow/argon2id/layout.h"
#include "engine/pow/argon2id/stage_costs.h"

#include <vector>

namespace adit::argon2id {

// The way through a hash, one stage a launch, and how closely lanes follow each other on it. A lane holds only what it
// has written so far, so evenly staggered lanes need little more than half the memory that they would side by side.
struct Route {
    struct Stage {
        u32 end = 0;   // block
        u32 pages = 0; // held during the stage
    };
    std::vector<Stage> stages;
    u32 starts = 1;  // this many lanes start...
    u32 spacing = 1; // ...every so many launches

    [[nodiscard]] u32 lanes() const;
    [[nodiscard]] u32 peakPages() const;
    [[nodiscard]] double hashesPerSecond(const StageCosts& costs) const;
};

struct RouteLimits {
    u32 pages = 0; // at least those of one whole hash
    u32 lanes = 0;
    u32 fewestStages = 0;
    u32 mostStages = 0;
};

Route fastestRoute(const Layout& layout, const StageCosts& costs, const RouteLimits& limits);

} // namespace adit::argon2id
