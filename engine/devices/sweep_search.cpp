#include "engine/devices/sweep_search.h"

#include "engine/devices/pipeline.h"
#include "engine/pow/bitcoin/header_hash.h"

#include <algorithm>
#include <cmath>

namespace adit {
namespace {

u64 hashesIn(Seconds time, double rate) {
    return static_cast<u64>(std::clamp(rate * time.count(), kBatchLimits.least, kBatchLimits.most));
}

} // namespace

SweepSearch::SweepSearch(const SearchSpec& spec, double guessedRate)
    : spec_(spec), rate_(guessedRate), timedBatch_(hashesIn(kDefaultLaunchTime, guessedRate)) {}

u64 SweepSearch::batchNonces() const {
    return batchHashes() / (spec_.rolled ? bitcoin::kRolledVersions : 1);
}

u64 SweepSearch::noncesWanted() const {
    return queue().waitingNonces() < (kSlots + 1) * batchNonces() ? 8 * batchNonces() : 0;
}

bool SweepSearch::enqueue(Slot slot, Seconds budget) {
    // The size moves in steps, so that the figure on show holds still.
    const u64 fitting = hashesIn(budget, rate_);
    if (std::abs(static_cast<double>(fitting) / static_cast<double>(timedBatch_) - 1) > 0.05) {
        timedBatch_ = fitting;
    }
    std::vector<Slice>& slices = slices_.at(slot);
    slices.clear();
    for (u64 left = batchNonces(); left > 0 && slices.size() < kMaxSlices;) {
        const u64 portion = std::min(left, kMaxSliceNonces);
        std::ranges::move(queue().take(portion, kMaxSlices - slices.size()), std::back_inserter(slices));
        left -= portion;
    }
    if (!slices.empty()) {
        launch(slot, slices);
    }
    return !slices.empty();
}

// Batches that new jobs cut short count only together. Under a flood of jobs there are no others.
void SweepSearch::learnRate(const BatchResult& batch, bool cutShort) {
    unlearntEffort_ = batch.effort + (cutShort ? unlearntEffort_ : 0);
    unlearntTime_ = batch.busy + (cutShort ? unlearntTime_ : 0s);
    if (unlearntTime_ > (cutShort ? kDefaultLaunchTime : 0ms) && unlearntEffort_ > 0) {
        const double measured = std::exchange(unlearntEffort_, 0) / std::exchange(unlearntTime_, {}).count();
        // The first guess can be far too high.
        rate_ = measured < rate_ / 8 ? measured : std::lerp(rate_, measured, 0.5);
    }
}

BatchResult SweepSearch::collect(Slot slot) {
    const std::vector<Slice>& slices = slices_.at(slot);
    Outcome outcome = await(slot, slices);
    BatchResult result;
    bool cutShort = false;
    for (std::size_t i = 0; i < slices.size(); ++i) {
        const Work& work = *slices[i].work;
        if (work.lowestOnly && std::ranges::count(outcome.candidates, work.id, &Candidate::work) > 0) {
            queue().retire(work.id, Retirement::Drain);
        }
        cutShort |= outcome.tried[i] < slices[i].count && !work.lowestOnly;
        queue().settle(slices[i], outcome.tried[i]);
        result.progress.push_back({work.id, outcome.tried[i]});
        result.hashes += outcome.tried[i] * work.hashesPerNonce();
    }
    result.candidates = std::move(outcome.candidates);
    result.lostCandidates = outcome.lostCandidates;
    result.ended = queue().takeEnded();
    result.effort = static_cast<double>(result.hashes);
    result.busy = outcome.busy;
    result.idle = outcome.idle;
    // A batch that had little to do is mostly overhead.
    if (cutShort || 2 * result.hashes >= batchHashes() || result.busy > kDefaultLaunchTime) {
        learnRate(result, cutShort);
    }
    return result;
}

} // namespace adit
