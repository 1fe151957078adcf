#include "engine/pow/argon2id/stage_costs.h"

#include "engine/pow/argon2id/placement.h"

#include <algorithm>
#include <cmath>

namespace adit::argon2id {

StageCosts::StageCosts(u32 blocks) : blocks_(blocks) {
    // A first guess, from an H100. References into the first half cost more, and grow rarer as the second half fills.
    for (u32 segment = 0; segment < kSegments; ++segment) {
        const double halves = (segment + 0.5) * 2 / kSegments;
        const double nanoseconds = halves < 1 ? 300 : 710 + 450 * (1 - std::sqrt(1 - 1 / halves));
        seconds_.at(segment) = nanoseconds * 1e-9 * blocks / kSegments;
    }
}

StageCosts::StageCosts(u32 blocks, double firstHalf, double secondHalf) : blocks_(blocks) {
    for (u32 segment = 0; segment < kSegments; ++segment) {
        seconds_.at(segment) = (segment < kSegments / 2 ? firstHalf : secondHalf) * 1e-9 * blocks / kSegments;
    }
}

u32 StageCosts::segmentOf(u32 block) const {
    return static_cast<u32>(std::min<u64>(u64{block} * kSegments / blocks_, kSegments - 1));
}

double StageCosts::shareOf(u32 segment, u32 begin, u32 end) const {
    const double length = static_cast<double>(blocks_) / kSegments;
    return std::max(0.0, std::min(end / length, segment + 1.0) - std::max(begin / length, 1.0 * segment));
}

void StageCosts::observe(u32 begin, u32 end, double seconds) {
    constexpr double kMemory = 50; // in observations of a whole segment
    // A stage that another program interrupted says little about the next.
    const double error = std::clamp(seconds / secondsBetween(begin, end), 0.5, 2.0) - 1;
    for (u32 segment = segmentOf(begin); segment <= segmentOf(end); ++segment) {
        const double share = shareOf(segment, begin, end);
        double& seen = timesSeen_.at(segment);
        seen = std::min(seen + share, kMemory);
        if (share > 0) {
            seconds_.at(segment) *= 1 + error * share / seen;
        }
    }
}

double StageCosts::secondsBetween(u32 begin, u32 end) const {
    double total = 0;
    for (u32 segment = segmentOf(begin); segment <= segmentOf(end); ++segment) {
        total += seconds_.at(segment) * shareOf(segment, begin, end);
    }
    return total;
}

double StageCosts::ratio() const {
    return secondsBetween(blocks_ / 2, blocks_) / secondsBetween(0, blocks_ / 2);
}

StageCosts StageCosts::skewed(double factor) const {
    StageCosts result = *this;
    for (u32 segment = kSegments / 2; segment < kSegments; ++segment) {
        result.seconds_.at(segment) *= factor;
    }
    return result;
}

std::vector<u32> StageCosts::divide(u32 stages) const {
    const u32 grains = blocks_ / kStageGrain;
    const double perStage = secondsPerHash() / stages;
    std::vector<u32> ends;
    u32 segment = 0;
    double secondsBefore = 0;
    u32 grain = 0;
    for (u32 stage = 1; stage < stages; ++stage) {
        while (segment + 1 < kSegments && secondsBefore + seconds_.at(segment) < stage * perStage) {
            secondsBefore += seconds_.at(segment++);
        }
        const double position = (segment + (stage * perStage - secondsBefore) / seconds_.at(segment)) / kSegments;
        grain = std::clamp(static_cast<u32>(std::lround(position * grains)), grain + 1, grains - (stages - stage));
        ends.push_back(grain * kStageGrain);
    }
    ends.push_back(blocks_);
    return ends;
}

} // namespace adit::argon2id
