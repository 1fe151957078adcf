#pragma once

#include "cuda/lane_memory.h"
#include "cuda/stream_slots.h"
#include "engine/devices/lane_search.h"
#include "engine/pow/argon2id/page_plan.h"

namespace adit::cuda {

// The host's half of kernels/argon2id.cu.
class GpuLanes final : public LaneSearch {
public:
    GpuLanes(Card card, const SearchSpec& spec, const Tuning& tuning);

    // A new job leaves the lanes alone: they finish under their own.
    void interrupt(Interruption why) noexcept override;
    bool adjust(const Tuning& tuning) override;
    [[nodiscard]] SearchFacts facts() const override;

private:
    std::optional<u32> claimLane() override { return plan_.start(); }
    void cancelLane(u32 lane) override { plan_.cancel(lane); }
    std::vector<Stage> planStages(Seconds budget) override;
    void launch(Slot slot, const std::vector<Stage>& stages) override;
    Outcome await(Slot slot, const std::vector<Stage>& stages) override;

    [[nodiscard]] argon2id::StageCosts planningCosts() const { return costs_.skewed(tuning_.stageSkew.value_or(1)); }
    [[nodiscard]] argon2id::Route bestRoute(Seconds budget) const;

    Card card_;
    KernelSource source_;
    Tuning tuning_;
    Context context_;
    std::unique_ptr<Kernel> kernel_;
    KernelFacts kernelFacts_;
    LaneMemory memory_;
    Tuning memoryTuning_; // what the pool was sized for
    argon2id::StageCosts costs_;
    argon2id::PagePlan plan_;
    std::vector<argon2id::PagePlan::Step> steps_; // of the launch being prepared
    std::size_t launchesOnRoute_ = 0;
    StreamSlots slots_;
};

} // namespace adit::cuda
