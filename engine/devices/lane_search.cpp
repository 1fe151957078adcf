#include "engine/devices/lane_search.h"

namespace adit {

u64 LaneSearch::noncesWanted() const {
    const u64 lanes = facts().lanes;
    return queue().waitingNonces() < lanes ? lanes : 0;
}

bool LaneSearch::enqueue(Slot slot, Seconds budget) {
    std::erase_if(running_, [this](const auto& entry) {
        const auto& [lane, slice] = entry;
        if (!queue().aborted(slice)) {
            return false;
        }
        cancelLane(lane);
        queue().settle(slice, 0);
        return true;
    });
    while (queue().waitingNonces() > 0) {
        const std::optional<u32> lane = claimLane();
        if (!lane) {
            break;
        }
        running_[*lane] = queue().take(1, 1).front();
    }
    if (running_.empty()) {
        return false;
    }
    std::vector<Stage>& stages = stages_.at(slot) = planStages(budget);
    for (Stage& stage : stages) {
        stage.slice = running_.at(stage.lane);
        if (stage.end == blocks_) {
            running_.erase(stage.lane);
        }
    }
    launch(slot, stages);
    return true;
}

BatchResult LaneSearch::collect(Slot slot) {
    const std::vector<Stage>& stages = stages_.at(slot);
    const Outcome outcome = await(slot, stages);
    BatchResult result;
    for (std::size_t i = 0; i < stages.size(); ++i) {
        const Stage& stage = stages[i];
        const Work& work = *stage.slice.work;
        const bool finished = stage.end == blocks_;
        result.effort += stage.effort;
        result.progress.push_back({work.id, finished ? 1U : 0U});
        result.laneProgress.resize(std::max<std::size_t>(result.laneProgress.size(), stage.lane + 1));
        result.laneProgress[stage.lane] = static_cast<float>(stage.end) / static_cast<float>(blocks_);
        if (!finished) {
            continue;
        }
        queue().settle(stage.slice, 1);
        const QByteArray& digest = outcome.digests[i];
        result.hashes += digest.isEmpty() ? 0 : 1;
        if (!digest.isEmpty() && toUint256(digest) <= work.target) {
            result.candidates.push_back({work.id, stage.slice.firstNonce, 0, digest});
        }
    }
    result.ended = queue().takeEnded();
    result.busy = outcome.busy;
    result.idle = outcome.idle;
    result.poolFill = outcome.poolFill;
    return result;
}

} // namespace adit
