#pragma once

#include "cuda/lane_memory.h"
#include "cuda/power_limit.h"
#include "cuda/stream_slots.h"
#include "engine/devices/lane_search.h"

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
    void launch(Slot slot, const std::vector<Stage>& stages) override;
    Outcome await(Slot slot, const std::vector<Stage>& stages) override;

    [[nodiscard]] Room roomOn(u32 processors) const;

    Card card_;
    KernelSource source_;
    PowerLimit power_;
    Context context_;
    std::unique_ptr<Kernel> kernel_;
    KernelFacts kernelFacts_;
    LaneMemory memory_;
    Tuning memoryTuning_; // what the pool was sized for
    u32 processors_ = 0;
    u32 lanesPerProcessor_ = 0;
    u32 lanesAlone_ = 0;
    StreamSlots slots_;
};

} // namespace adit::cuda
