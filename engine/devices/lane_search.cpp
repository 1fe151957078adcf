#include "engine/devices/lane_search.h"

#include "engine/devices/pipeline.h"

#include <cmath>

namespace adit {
namespace {

constexpr u32 kLooksToLearn = 3;
// In the output of one hash's time: the old lanes may have to finish before the new ones begin.
constexpr double kCostOfNewRoute = 1;

} // namespace

void LaneSearch::planFor(const Room& room, const Tuning& tuning) {
    room_ = room;
    tuning_ = tuning;
    launchesOnRoute_ = 0;
    looksToLearn_ = kLooksToLearn;
    forgone_ = 0;
    argon2id::Route route = bestRoute(room, launchTimeOf(tuning));
    if (plan_) {
        plan_->setRoute(std::move(route));
    } else {
        plan_ = std::make_unique<argon2id::PagePlan>(room.pages, std::move(route));
    }
}

argon2id::Route LaneSearch::bestRoute(const Room& room, Seconds budget) const {
    argon2id::RouteLimits limits{room.pages, mostLanesIn(room)};
    if (tuning_.batch) {
        limits.fewestStages = limits.mostStages =
            std::max(static_cast<u32>((blocks() + *tuning_.batch - 1) / *tuning_.batch),
                     static_cast<u32>(std::ceil(costs_.secondsPerHash() / room.longestLaunch.count())));
    } else {
        // Some slack in a launch's length lets a whole number of lanes fill the pool.
        const double stages = costs_.secondsPerHash() / budget.count();
        limits.fewestStages = static_cast<u32>(std::ceil(stages / 1.25));
        limits.mostStages = std::max(static_cast<u32>(std::ceil(stages / 0.6)), limits.fewestStages + room.spareStages);
    }
    return argon2id::fastestRoute(*room.layout, planningCosts(), limits);
}

// Once in each hash's time. New ends for as many stages cost little, but another count may empty the pool. While the
// costs are being learnt, any clear gain is worth that. Later, most gains are noise, so the count changes only when
// keeping it has cost as much as changing it would.
void LaneSearch::reconsiderRoute(Seconds budget) {
    const auto stages = static_cast<u32>(plan_->route().stages.size());
    if (++launchesOnRoute_ <= stages) {
        return;
    }
    launchesOnRoute_ = 0;
    const argon2id::StageCosts costs = planningCosts();
    const auto clearGainOf = [&](const argon2id::Route& route) {
        return route.hashesPerSecond(costs) / plan_->route().hashesPerSecond(costs) - 1 - room_.worthChanging;
    };
    if (argon2id::Route alike =
            argon2id::fastestRoute(*room_.layout, costs, {room_.pages, mostLanesIn(room_), stages, stages});
        clearGainOf(alike) > 0) {
        plan_->setRoute(std::move(alike));
    }
    argon2id::Route best = bestRoute(room_, budget);
    forgone_ = std::max(forgone_ + clearGainOf(best), 0.0);
    if (forgone_ > (looksToLearn_ > 0 ? 0 : kCostOfNewRoute)) {
        forgone_ = 0;
        plan_->setRoute(std::move(best));
    }
    looksToLearn_ -= looksToLearn_ > 0 ? 1 : 0;
}

SearchFacts LaneSearch::routeFacts() const {
    const argon2id::Route& route = plan_->route();
    const Seconds timePerHash(costs_.secondsPerHash());
    return {.lanes = route.lanes(),
            .batch = blocks() / route.stages.size(),
            .expectedRate = route.lanes() / timePerHash.count(),
            .timePerHash = timePerHash,
            // One write for each stored block and at least one read for each block.
            .trafficPerHash = 1.0 * argon2id::kBlockBytes * (room_.layout->slotsUpTo(blocks()) + blocks()),
            .stageRatio = costs_.ratio(),
            .learning = looksToLearn_ > 0};
}

u64 LaneSearch::noncesWanted() const {
    const u64 lanes = plan_->route().lanes();
    return queue().waitingNonces() < lanes ? lanes : 0;
}

bool LaneSearch::enqueue(Slot slot, Seconds budget) {
    std::erase_if(running_, [this](const auto& entry) {
        const auto& [lane, slice] = entry;
        if (!queue().aborted(slice)) {
            return false;
        }
        plan_->cancel(lane);
        queue().settle(slice, 0);
        return true;
    });
    while (queue().waitingNonces() > 0) {
        const std::optional<u32> lane = plan_->start();
        if (!lane) {
            break;
        }
        running_[*lane] = queue().take(1, 1).front();
    }
    if (running_.empty()) {
        return false;
    }
    reconsiderRoute(budget);
    std::vector<Stage>& stages = stages_.at(slot) = {};
    for (argon2id::PagePlan::Step& step : plan_->advance()) {
        const Slice slice = running_.at(step.lane);
        if (step.end == blocks()) {
            running_.erase(step.lane);
        }
        stages.push_back({std::move(step), slice});
    }
    // A GPU's SMs differ by 3% in their way to memory. In this order, each stage mostly lands on the same one.
    std::ranges::sort(stages, {}, &Stage::begin);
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
        const bool finished = stage.end == blocks();
        result.effort += 1.0 / stage.stagesInRoute;
        result.poolFill += static_cast<float>(stage.pages.size()) / static_cast<float>(room_.pages);
        if (outcome.times[i] > 0s) {
            costs_.observe(stage.begin, stage.end, outcome.times[i].count());
        }
        result.progress.push_back({work.id, finished ? 1U : 0U});
        result.laneProgress.resize(std::max<std::size_t>(result.laneProgress.size(), stage.lane + 1));
        result.laneProgress[stage.lane] = static_cast<float>(stage.end) / static_cast<float>(blocks());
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
    return result;
}

} // namespace adit
