#include "engine/solver/range_dealer.h"

#include <algorithm>
#include <utility>

namespace adit {

RangeDealer::RangeDealer(std::size_t blocks, u64 nonces, std::size_t devices)
    : nonces_(nonces), devices_(devices), entries_(blocks) {
    for (std::size_t block = 0; block < blocks; ++block) {
        open_.insert(open_.end(), block);
    }
}

std::optional<RangeDealer::Claim> RangeDealer::claim(std::size_t device, const std::set<std::size_t>& held,
                                                     u64 wanted) {
    constexpr std::size_t kMostHeld = 128;
    const std::scoped_lock lock(mutex_);
    if (!takenBack_.empty() && held.size() < kMostHeld) {
        Claim again = takenBack_.back();
        takenBack_.pop_back();
        again.device = device;
        return out_[again.id] = again;
    }
    if (held.size() >= std::min(kMostHeld, (open_.size() + held.size() + devices_ - 1) / devices_)) {
        return std::nullopt;
    }
    std::optional<std::size_t> best;
    for (const std::size_t block : open_) {
        if (!held.contains(block) && (!best || entries_[block].untried.size() < entries_[*best].untried.size())) {
            best = block;
            if (entries_[block].untried.empty()) {
                break;
            }
        }
    }
    if (!best) {
        return std::nullopt;
    }
    Entry& entry = entries_[*best];
    const Claim claim{++lastId_, device, *best, entry.next,
                      std::min(devices_ == 1 ? nonces_ : wanted, nonces_ - entry.next)};
    entry.untried[claim.id] = claim.first;
    if ((entry.next += claim.count) == nonces_) {
        open_.erase(*best);
    }
    return out_[claim.id] = claim;
}

void RangeDealer::addTried(const Claim& claim, u64 nonces) {
    const std::scoped_lock lock(mutex_);
    Entry& entry = entries_[claim.block];
    entry.progress.tried += nonces;
    if (out_.contains(claim.id)) {
        entry.untried[claim.id] += nonces;
    }
}

void RangeDealer::addSolution(std::size_t block, u32 nonce) {
    const std::scoped_lock lock(mutex_);
    std::optional<u32>& lowest = entries_[block].progress.nonce;
    lowest = std::min(lowest.value_or(nonce), nonce);
    open_.erase(block);
}

void RangeDealer::release(const Claim& claim) {
    const std::scoped_lock lock(mutex_);
    if (out_.erase(claim.id) > 0) {
        entries_[claim.block].untried.erase(claim.id);
    }
    settle(claim.block);
}

void RangeDealer::settle(std::size_t block) {
    Entry& entry = entries_[block];
    const u64 lowest = entry.progress.nonce.value_or(~0U);
    if (!entry.progress.settled && !open_.contains(block) &&
        std::ranges::all_of(entry.untried, [lowest](const auto& claim) { return claim.second > lowest; })) {
        entry.progress.settled = true;
        ++settled_;
    }
}

bool RangeDealer::pointless(const Claim& claim) const {
    const std::scoped_lock lock(mutex_);
    return claim.first > entries_[claim.block].progress.nonce.value_or(~0U);
}

// Under new ids, since a device that hung may yet come back and report on the old ones.
void RangeDealer::takeBack(std::size_t device) {
    const std::scoped_lock lock(mutex_);
    std::erase_if(out_, [&](const auto& out) {
        const Claim& claim = out.second;
        if (claim.device != device) {
            return false;
        }
        std::map<u64, u64>& untried = entries_[claim.block].untried;
        const u64 first = untried.extract(claim.id).mapped();
        if (const u64 end = claim.first + claim.count; first < end) {
            takenBack_.push_back({++lastId_, device, claim.block, first, end - first});
            untried[lastId_] = first;
        }
        settle(claim.block);
        return true;
    });
}

bool RangeDealer::finished() const {
    const std::scoped_lock lock(mutex_);
    return settled_ == entries_.size();
}

std::vector<BlockProgress> RangeDealer::progress() const {
    const std::scoped_lock lock(mutex_);
    std::vector<BlockProgress> all(entries_.size());
    std::ranges::transform(entries_, all.begin(), &Entry::progress);
    return all;
}

} // namespace adit
