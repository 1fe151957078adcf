#pragma once

#include "engine/pow/portable.h"

#include <array>
#include <vector>

namespace adit::argon2id {

// How long each part of a hash takes on one device, learnt from the stages that it runs. A launch lasts as long as its
// slowest lane, so stages must take equal time.
class StageCosts {
public:
    // First guesses: for a GPU, and from the nanoseconds that a block takes in each half.
    explicit StageCosts(u32 blocks);
    StageCosts(u32 blocks, double firstHalf, double secondHalf);

    [[nodiscard]] u32 blocks() const { return blocks_; }

    void observe(u32 begin, u32 end, double seconds);

    [[nodiscard]] double secondsBetween(u32 begin, u32 end) const;
    [[nodiscard]] double secondsPerHash() const { return secondsBetween(0, blocks_); }
    // The time of a second-half block over that of a first-half one.
    [[nodiscard]] double ratio() const;

    // The same costs, but with the second half's times `factor`.
    [[nodiscard]] StageCosts skewed(double factor) const;

    // Where each of `stages` equally long stages ends. There are at most blocks / kStageGrain.
    [[nodiscard]] std::vector<u32> divide(u32 stages) const;

private:
    // Several to a stage, so that each stage also learns the speed of the processor that runs it.
    static constexpr u32 kSegments = 512;

    [[nodiscard]] u32 segmentOf(u32 block) const;
    [[nodiscard]] double shareOf(u32 segment, u32 begin, u32 end) const;

    u32 blocks_;
    std::array<double, kSegments> seconds_{};
    std::array<double, kSegments> timesSeen_{};
};

} // namespace adit::argon2id
