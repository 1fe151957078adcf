#include "engine/cpu/cpu_lanes.h"

#include <algorithm>
#include <cmath>

namespace adit {
namespace {

using argon2id::Arena;

// A further lane gains less than a further thread, so they are added only within half of the RAM that can be spared.
u32 affordableDepth(u32 blocks, u32 threads, const Tuning& tuning) {
    const auto fits = [&](u32 depth) {
        const double gibibytes = static_cast<double>(threads * Arena::bytesFor(blocks, depth)) / 0x1p30;
        return threads * (depth + 1) <= tuning.lanes.value_or(~0U) && gibibytes <= tuning.vramGiB.value_or(gibibytes) &&
               Arena::roomFor(blocks, depth) >= 2 * threads;
    };
    u32 depth = argon2id::kMaxDepth;
    while (depth > 0 && !fits(depth)) {
        --depth;
    }
    return depth;
}

std::vector<std::unique_ptr<Arena>> makeArenas(u32 blocks, InstructionSet set, u32 depth, u32 wanted) {
    // With no room, the first arena's own refusal has the numbers.
    std::vector<std::unique_ptr<Arena>> arenas(std::clamp(Arena::roomFor(blocks, depth), 1U, wanted));
    std::ranges::generate(arenas, [&] { return std::make_unique<Arena>(blocks, set, depth); });
    return arenas;
}

} // namespace

CpuLanes::CpuLanes(const SearchSpec& spec, const Tuning& tuning, InstructionSet set, u32 threads)
    : LaneSearch(spec.algorithm->laneBlocks), tuning_(tuning), depth_(affordableDepth(blocks(), threads, tuning)),
      arenas_(makeArenas(blocks(), set, depth_, std::min(threads, tuning.lanes.value_or(threads)))),
      relays_(arenas_.size(), {blocks(), depth_}), hashesPerThreadSecond_(spec.algorithm->typicalCpuRate),
      team_(static_cast<u32>(arenas_.size())) {}

void CpuLanes::interrupt(Interruption why) noexcept {
    if (why == Interruption::Stop) {
        stop_.request_stop();
    }
}

bool CpuLanes::adjust(const Tuning& tuning) {
    tuning_.batch = tuning.batch;
    return tuning.cpuThreads == tuning_.cpuThreads && tuning.lanes == tuning_.lanes &&
           tuning.vramGiB == tuning_.vramGiB;
}

SearchFacts CpuLanes::facts() const {
    return {.lanes = team_.size() * lanesPerThread(),
            .batch = blocks() / 2 / legsInFirstHalf_,
            .expectedRate = hashesPerThreadSecond_ * team_.size(),
            .timePerHash = Seconds(lanesPerThread() / hashesPerThreadSecond_),
            .memoryBytes = team_.size() * Arena::bytesFor(blocks(), depth_),
            .cpuThreads = team_.size()};
}

std::optional<u32> CpuLanes::claimLane() {
    for (u32 thread = 0; thread < relays_.size(); ++thread) {
        if (const std::optional<u32> lane = relays_[thread].start()) {
            return thread * lanesPerThread() + *lane;
        }
    }
    return std::nullopt;
}

std::vector<LaneSearch::Stage> CpuLanes::planStages(Seconds budget) {
    // In a relay, the others do half a hash's work while one goes through its first half.
    const Seconds firstHalf((depth_ == 0 ? 0.5 : 1) / hashesPerThreadSecond_);
    const double fitting = tuning_.batch ? blocks() / 2.0 / static_cast<double>(*tuning_.batch) : firstHalf / budget;
    if (tuning_.batch || std::abs(fitting / legsInFirstHalf_ - 1) > 0.25) {
        legsInFirstHalf_ = static_cast<u32>(std::max(1.0, std::min(std::round(fitting), blocks() / 64.0)));
    }
    std::vector<Stage> stages;
    for (u32 thread = 0; thread < relays_.size(); ++thread) {
        for (const auto& [lane, begin, end] : relays_[thread].advance(legsInFirstHalf_)) {
            stages.push_back(
                {thread * lanesPerThread() + lane, begin, end, static_cast<double>(end - begin) / blocks()});
        }
    }
    return stages;
}

void CpuLanes::launch(Slot slot, const std::vector<Stage>& stages) {
    std::vector<QByteArray>& digests = digests_.at(slot) = std::vector<QByteArray>(stages.size());
    team_.post([this, stages, &digests](u32 thread) { runStages(thread, stages, digests); });
}

void CpuLanes::runStages(u32 thread, const std::vector<Stage>& stages, std::vector<QByteArray>& digests) {
    Arena& arena = *arenas_[thread];
    const u32 firstLane = thread * lanesPerThread();
    const auto firstStage =
        static_cast<u32>(std::ranges::lower_bound(stages, firstLane, {}, &Stage::lane) - stages.begin());
    std::vector<argon2id::Relay::Leg> legs;
    for (u32 i = firstStage; i < stages.size() && stages[i].lane < firstLane + lanesPerThread(); ++i) {
        const Stage& stage = stages[i];
        legs.push_back({stage.lane - firstLane, stage.begin, stage.end});
        if (stage.begin == 0) {
            arena.begin(legs.back().lane, stage.slice.work->header, stage.slice.firstNonce);
        }
    }
    if (!arena.run(legs, stop_.get_token())) {
        return;
    }
    for (u32 i = 0; i < legs.size(); ++i) {
        if (legs[i].end == blocks()) {
            digests[firstStage + i] = arena.digest(legs[i].lane);
        }
    }
}

LaneSearch::Outcome CpuLanes::await(Slot slot, const std::vector<Stage>& stages) {
    const ThreadTeam::Timing timing = team_.awaitOldest();
    std::vector<double> efforts(team_.size());
    for (const Stage& stage : stages) {
        efforts[stage.lane / lanesPerThread()] += stage.effort;
    }
    if (timing.busy > 0s) {
        hashesPerThreadSecond_ =
            std::lerp(hashesPerThreadSecond_, std::ranges::max(efforts) / timing.busy.count(), 0.05);
    }
    return {std::move(digests_.at(slot)), timing.busy, timing.idle, 1};
}

} // namespace adit
