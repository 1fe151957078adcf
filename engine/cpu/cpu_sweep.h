#pragma once

#include "engine/cpu/thread_team.h"
#include "engine/devices/sweep_search.h"

#include <atomic>

namespace adit {

class CpuSweep final : public SweepSearch {
public:
    CpuSweep(const SearchSpec& spec, const Tuning& tuning, InstructionSet set, u32 processors);
    ~CpuSweep() override { ++epoch_; }

    void interrupt(Interruption /*why*/) noexcept override { ++epoch_; }
    bool adjust(const Tuning& tuning) override;
    [[nodiscard]] SearchFacts facts() const override;

private:
    // One slice. Its chunks are drawn in order, so the nonces tried are a prefix.
    struct Task {
        Slice slice;
        std::vector<std::max_align_t> header;
        u64 drawn = 0;
        std::optional<Candidate> lowest{};
    };
    struct Batch {
        std::mutex mutex;
        std::vector<Task> tasks;
        Outcome outcome;
        u32 epoch = 0;
    };

    void launch(Slot slot, const std::vector<Slice>& slices) override;
    Outcome await(Slot slot, const std::vector<Slice>& slices) override;

    void serve(Batch& batch, Task& task) const;
    [[nodiscard]] std::vector<Candidate> scanChunk(const Task& task, u64 offset, u32 count) const;

    ScanFunction scan_;
    u32 processors_;
    std::atomic<u32> epoch_ = 0;
    std::array<Batch, kSlots> batches_;
    ThreadTeam team_;
};

} // namespace adit
