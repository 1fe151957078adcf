#include "cuda/gpu_lanes.h"

#include "cuda/kernels/lane_batch.h"
#include "engine/base/bytes.h"
#include "engine/devices/pipeline.h"
#include "engine/pow/argon2id/rules.h"

#include <algorithm>
#include <cmath>

namespace adit::cuda {

GpuLanes::GpuLanes(Card card, const SearchSpec& spec, const Tuning& tuning)
    : LaneSearch(spec.algorithm->laneBlocks), card_(std::move(card)), source_(KernelSource::of(spec)), tuning_(tuning),
      context_(card_.device), kernel_(std::make_unique<Kernel>(card_.kernels->image(source_, tuning.registerCap))),
      kernelFacts_(kernel_->facts()), memory_(card_, blocks(), tuning), memoryTuning_(tuning), costs_(blocks()),
      plan_(memory_.pages(), bestRoute(launchTimeOf(tuning))), slots_(sizeof(argon2id::LaneBatch)) {}

void GpuLanes::interrupt(Interruption why) noexcept {
    if (why == Interruption::Stop) {
        slots_.advanceEpoch();
    }
}

bool GpuLanes::adjust(const Tuning& tuning) {
    const bool lanesChange = tuning.lanes != memoryTuning_.lanes;
    const bool poolTooLarge =
        tuning.lanes && u64{*tuning.lanes} * memory_.layout().pagesUpTo(blocks()) < memory_.pages();
    if (tuning.vramGiB != memoryTuning_.vramGiB || (lanesChange && (memoryTuning_.lanes || poolTooLarge))) {
        return false;
    }
    if (kernel_->registerCap() != tuning.registerCap) {
        kernel_ = std::make_unique<Kernel>(card_.kernels->image(source_, tuning.registerCap));
        kernelFacts_ = kernel_->facts();
    }
    tuning_ = tuning;
    plan_.setRoute(bestRoute(launchTimeOf(tuning)));
    launchesOnRoute_ = 0;
    return true;
}

SearchFacts GpuLanes::facts() const {
    const argon2id::Route& route = plan_.route();
    const Seconds timePerHash(costs_.secondsPerHash());
    return {.lanes = route.lanes(),
            .batch = blocks() / route.stages.size(),
            .expectedRate = route.lanes() / timePerHash.count(),
            .timePerHash = timePerHash,
            .memoryBytes = memory_.bytes() + slots_.deviceBytes(),
            .memoryBudgetBytes = memory_.budget(),
            // One write for each stored block and at least one read for each block.
            .trafficPerHash = 1.0 * argon2id::kBlockBytes * (memory_.layout().slotsUpTo(blocks()) + blocks()),
            .stageRatio = costs_.ratio(),
            .kernel = kernelFacts_,
            .registerCap = kernel_->registerCap().value_or(0),
            .blockThreads = argon2id::kLaneThreads,
            .occupancy = 1.0 * argon2id::kLaneThreads * route.lanes() / (card_.processors * card_.threadsPerProcessor)};
}

argon2id::Route GpuLanes::bestRoute(Seconds budget) const {
    const u32 resident = card_.processors * kernel_->blocksPerProcessor(argon2id::kLaneThreads);
    argon2id::RouteLimits limits{memory_.pages(),
                                 std::min({tuning_.lanes.value_or(~0U), resident, argon2id::kMaxLanes})};
    if (tuning_.batch) {
        limits.fewestStages = limits.mostStages = static_cast<u32>((blocks() + *tuning_.batch - 1) / *tuning_.batch);
    } else {
        // Some slack in a launch's length lets a whole number of lanes fill the pool.
        const double stages = costs_.secondsPerHash() / budget.count();
        limits.fewestStages = static_cast<u32>(std::ceil(stages / 1.25));
        limits.mostStages = static_cast<u32>(std::ceil(stages / 0.6));
    }
    return argon2id::fastestRoute(memory_.layout(), planningCosts(), limits);
}

std::vector<LaneSearch::Stage> GpuLanes::planStages(Seconds budget) {
    // Changing route costs a hash or two, so it waits until the last change has run its course and the gain is clear.
    if (++launchesOnRoute_ > plan_.route().stages.size()) {
        launchesOnRoute_ = 0;
        const argon2id::StageCosts costs = planningCosts();
        if (argon2id::Route best = bestRoute(budget);
            best.hashesPerSecond(costs) > 1.005 * plan_.route().hashesPerSecond(costs)) {
            plan_.setRoute(std::move(best));
        }
    }
    steps_ = plan_.advance();
    // Processors differ by 3% in their way to memory. In this order, each stage mostly lands on the same one.
    std::ranges::sort(steps_, {}, &argon2id::PagePlan::Step::begin);
    std::vector<Stage> stages;
    for (const argon2id::PagePlan::Step& step : steps_) {
        stages.push_back({step.lane, step.begin, step.end, 1.0 / step.stagesInRoute});
    }
    return stages;
}

void GpuLanes::launch(Slot slot, const std::vector<Stage>& stages) {
    auto& batch = slots_.buffer<argon2id::LaneBatch>(slot);
    batch.epoch = slots_.epoch();
    const auto count = static_cast<u32>(stages.size());
    for (u32 i = 0; i < count; ++i) {
        const Stage& stage = stages[i];
        argon2id::LaneStage& lane = batch.stages[i];
        if (stage.begin == 0) {
            lane.blocks = argon2id::firstBlocks(blocks(), spanOf(stage.slice.work->header), stage.slice.firstNonce);
        }
        std::ranges::copy(steps_[i].pages, &lane.pages[0]);
        lane.lane = stage.lane;
        lane.begin = stage.begin;
        lane.end = stage.end;
        lane.microseconds = 0;
    }
    slots_.submit(slot, {kernel_->function(), count, 32,
                         offsetof(argon2id::LaneBatch, stages) + count * sizeof(argon2id::LaneStage),
                         memory_.kernelArguments(), argon2id::kLaneWarps});
}

LaneSearch::Outcome GpuLanes::await(Slot slot, const std::vector<Stage>& stages) {
    const StreamSlots::Timing timing = slots_.await(slot);
    const auto& batch = slots_.buffer<argon2id::LaneBatch>(slot);
    Outcome outcome{std::vector<QByteArray>(stages.size()), timing.busy, timing.idle};
    u32 pagesInUse = 0;
    for (u32 i = 0; i < stages.size(); ++i) {
        const argon2id::LaneStage& lane = batch.stages[i];
        pagesInUse += memory_.layout().pagesUpTo(stages[i].end);
        if (lane.microseconds == 0) {
            continue;
        }
        costs_.observe(stages[i].begin, stages[i].end, lane.microseconds * 1e-6);
        if (stages[i].end == blocks()) {
            outcome.digests[i] = bytesOf(argon2id::tagOf(lane.blocks[0]));
        }
    }
    outcome.poolFill = static_cast<float>(pagesInUse) / static_cast<float>(memory_.pages());
    return outcome;
}

} // namespace adit::cuda
