#pragma once

#include "engine/devices/search.h"

#include <array>
#include <map>

namespace adit {

// What searches have in common where a hash takes many batches: each lane holds one nonce, and a batch takes every
// lane one stage on.
class LaneSearch : public Search {
public:
    [[nodiscard]] u64 noncesWanted() const final;
    bool enqueue(Slot slot, Seconds budget) final;
    BatchResult collect(Slot slot) final;

protected:
    struct Stage {
        u32 lane = 0;
        u32 begin = 0; // block
        u32 end = 0;
        double effort = 0; // its part of a hash's time
        Slice slice{};
    };
    struct Outcome {
        std::vector<QByteArray> digests; // for each stage; empty unless it finished a hash
        Seconds busy{};
        Seconds idle{};
        float poolFill = 0;
    };

    explicit LaneSearch(u32 blocks) : blocks_(blocks) {}

    // A free lane, if one may start with the next batch. It is then taken.
    virtual std::optional<u32> claimLane() = 0;
    virtual void cancelLane(u32 lane) = 0;
    // The next stage of each lane that is taken, without slices. Lanes that reach their end are free again.
    virtual std::vector<Stage> planStages(Seconds budget) = 0;
    virtual void launch(Slot slot, const std::vector<Stage>& stages) = 0;
    virtual Outcome await(Slot slot, const std::vector<Stage>& stages) = 0;

    [[nodiscard]] u32 blocks() const { return blocks_; }

private:
    u32 blocks_;
    std::map<u32, Slice> running_; // by lane
    std::array<std::vector<Stage>, kSlots> stages_;
};

} // namespace adit
