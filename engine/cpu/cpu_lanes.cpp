#include "engine/cpu/cpu_lanes.h"

#include <algorithm>
#include <cmath>

namespace adit {
namespace {

std::vector<std::unique_ptr<argon2id::Arena>> makeArenas(u32 blocks, InstructionSet set, u32 wanted) {
    // With no room, the first arena's own refusal has the numbers.
    std::vector<std::unique_ptr<argon2id::Arena>> arenas(std::clamp(argon2id::Arena::roomFor(blocks), 1U, wanted));
    std::ranges::generate(arenas, [&] { return std::make_unique<argon2id::Arena>(blocks, set); });
    return arenas;
}

} // namespace

CpuLanes::CpuLanes(const SearchSpec& spec, const Tuning& tuning, InstructionSet set, u32 threads)
    : LaneSearch(spec.algorithm->laneBlocks), tuning_(tuning),
      arenas_(makeArenas(blocks(), set, std::min(threads, tuning.lanes.value_or(threads)))), planned_(arenas_.size()),
      hashesPerLaneSecond_(spec.algorithm->typicalCpuRate), crew_(static_cast<u32>(arenas_.size())) {}

void CpuLanes::interrupt(Interruption why) noexcept {
    if (why == Interruption::Stop) {
        stopped_ = true;
    }
}

bool CpuLanes::adjust(const Tuning& tuning) {
    tuning_.batch = tuning.batch;
    return tuning.cpuThreads == tuning_.cpuThreads && tuning.lanes == tuning_.lanes;
}

SearchFacts CpuLanes::facts() const {
    return {.lanes = crew_.size(),
            .batch = blocks() / stageCount_,
            .expectedRate = hashesPerLaneSecond_ * crew_.size(),
            .timePerHash = Seconds(1 / hashesPerLaneSecond_),
            .memoryBytes = u64{crew_.size()} * blocks() * argon2id::kBlockBytes};
}

std::optional<u32> CpuLanes::claimLane() {
    const auto lane = std::ranges::find_if(planned_, [](const auto& planned) { return !planned; });
    if (lane == planned_.end()) {
        return std::nullopt;
    }
    *lane = 0;
    return static_cast<u32>(lane - planned_.begin());
}

std::vector<LaneSearch::Stage> CpuLanes::planStages(Seconds budget) {
    const double fitting =
        tuning_.batch ? blocks() / static_cast<double>(*tuning_.batch) : 1 / (hashesPerLaneSecond_ * budget.count());
    if (tuning_.batch || std::abs(fitting / stageCount_ - 1) > 0.25) {
        stageCount_ = static_cast<u32>(std::clamp(std::round(fitting), 1.0, blocks() / 32.0));
    }
    std::vector<Stage> stages;
    for (u32 lane = 0; lane < planned_.size(); ++lane) {
        if (std::optional<u32>& planned = planned_[lane]) {
            const u32 end = std::min(*planned + (blocks() + stageCount_ - 1) / stageCount_, blocks());
            stages.push_back({lane, *planned, end, static_cast<double>(end - *planned) / blocks()});
            planned = end < blocks() ? std::optional(end) : std::nullopt;
        }
    }
    return stages;
}

void CpuLanes::launch(Slot slot, const std::vector<Stage>& stages) {
    std::vector<QByteArray>& digests = digests_.at(slot) = std::vector<QByteArray>(stages.size());
    crew_.post([this, stages, &digests](u32 thread) {
        if (const auto stage = std::ranges::find(stages, thread, &Stage::lane); stage != stages.end()) {
            digests[stage - stages.begin()] = runStage(*stage);
        }
    });
}

QByteArray CpuLanes::runStage(const Stage& stage) {
    constexpr u32 kBlocksPerLook = 8192;
    argon2id::Arena& arena = *arenas_[stage.lane];
    if (stage.begin == 0) {
        arena.begin(stage.slice.work->header, stage.slice.firstNonce);
    }
    for (u32 done = stage.begin; done < stage.end; done += kBlocksPerLook) {
        if (stopped_) {
            return {};
        }
        arena.fillTo(std::min(done + kBlocksPerLook, stage.end));
    }
    return stage.end == blocks() ? arena.digest() : QByteArray();
}

LaneSearch::Outcome CpuLanes::await(Slot slot, const std::vector<Stage>& stages) {
    const Crew::Timing timing = crew_.awaitOldest();
    if (timing.busy > 0s) {
        hashesPerLaneSecond_ = std::lerp(hashesPerLaneSecond_, stages.front().effort / timing.busy.count(), 0.05);
    }
    return {std::move(digests_.at(slot)), timing.busy, timing.idle, 1};
}

} // namespace adit
