#pragma once

#include "engine/devices/search.h"

#include <array>

namespace adit {

// What sweeps have in common on every device: a batch is a list of slices, sized from the measured rate.
class SweepSearch : public Search {
public:
    [[nodiscard]] u64 noncesWanted() const final;
    bool enqueue(Slot slot, Seconds budget) final;
    BatchResult collect(Slot slot) final;

protected:
    static constexpr std::size_t kMaxSlices = 64;
    static constexpr u64 kMaxSliceNonces = 1U << 30;

    struct Outcome {
        std::vector<u64> tried{}; // of each slice, from its start
        std::vector<Candidate> candidates{};
        u64 lostCandidates = 0;
        Seconds busy{};
        Seconds idle{};
    };

    SweepSearch(const SearchSpec& spec, double guessedRate);

    virtual void launch(Slot slot, const std::vector<Slice>& slices) = 0;
    virtual Outcome await(Slot slot, const std::vector<Slice>& slices) = 0;

    [[nodiscard]] const SearchSpec& spec() const { return spec_; }
    void fixBatch(std::optional<u64> hashes) { fixedBatch_ = hashes; }
    [[nodiscard]] u64 batchHashes() const { return fixedBatch_.value_or(timedBatch_); }
    [[nodiscard]] u64 batchNonces() const;
    [[nodiscard]] double expectedRate() const { return rate_; }

private:
    void learnRate(const BatchResult& batch, bool cutShort);

    double unlearntEffort_ = 0;
    Seconds unlearntTime_{};
    SearchSpec spec_;
    double rate_;
    std::optional<u64> fixedBatch_;
    u64 timedBatch_ = 0;
    std::array<std::vector<Slice>, kSlots> slices_;
};

} // namespace adit
