#pragma once

#include "cuda/card.h"
#include "cuda/power_limit.h"
#include "cuda/stream_slots.h"
#include "engine/devices/sweep_search.h"

namespace adit::cuda {

// The host's half of kernels/sweep.cuh.
class GpuSweep final : public SweepSearch {
public:
    GpuSweep(Card card, const SearchSpec& spec, const Tuning& tuning);

    void interrupt(Interruption /*why*/) noexcept override { slots_.advanceEpoch(); }
    bool adjust(const Tuning& tuning) override;
    [[nodiscard]] SearchFacts facts() const override;

private:
    void launch(Slot slot, const std::vector<Slice>& slices) override;
    Outcome await(Slot slot, const std::vector<Slice>& slices) override;

    Card card_;
    PowerLimit power_;
    Context context_;
    std::unique_ptr<Kernel> kernel_;
    KernelFacts kernelFacts_;
    Tuning variant_;
    u32 processors_ = 0;
    u32 blockThreads_ = 0;
    u32 blocks_ = 0;
    StreamSlots slots_;
};

} // namespace adit::cuda
