#include "engine/solver/solve_board.h"

#include <algorithm>

namespace adit {

SolveBoard::SolveBoard(std::size_t blocks, u64 nonces, std::size_t devices)
    : nonces_(nonces), devices_(devices), entries_(blocks) {
    for (std::size_t block = 0; block < blocks; ++block) {
        open_.insert(open_.end(), block);
    }
}

std::optional<SolveBoard::Claim> SolveBoard::claim(const std::set<std::size_t>& held, u64 wanted) {
    constexpr std::size_t kMostHeld = 128;
    const std::scoped_lock lock(mutex_);
    if (held.size() >= std::min(kMostHeld, (open_.size() + held.size() + devices_ - 1) / devices_)) {
        return std::nullopt;
    }
    std::optional<std::size_t> best;
    for (const std::size_t block : open_) {
        if (!held.contains(block) && (!best || entries_[block].claimed.size() < entries_[*best].claimed.size())) {
            best = block;
            if (entries_[block].claimed.empty()) {
                break;
            }
        }
    }
    if (!best) {
        return std::nullopt;
    }
    Entry& entry = entries_[*best];
    const Claim claim{*best, entry.next, std::min(devices_ == 1 ? nonces_ : wanted, nonces_ - entry.next)};
    entry.claimed.insert(claim.first);
    if ((entry.next += claim.count) == nonces_) {
        open_.erase(*best);
    }
    return claim;
}

void SolveBoard::addTried(std::size_t block, u64 nonces) {
    const std::scoped_lock lock(mutex_);
    entries_[block].progress.tried += nonces;
}

void SolveBoard::addSolution(std::size_t block, u32 nonce) {
    const std::scoped_lock lock(mutex_);
    std::optional<u32>& lowest = entries_[block].progress.nonce;
    lowest = std::min(lowest.value_or(nonce), nonce);
    open_.erase(block);
}

void SolveBoard::release(const Claim& claim) {
    const std::scoped_lock lock(mutex_);
    Entry& entry = entries_[claim.block];
    entry.claimed.erase(claim.first);
    entry.progress.settled = !open_.contains(claim.block) &&
                             (entry.claimed.empty() || *entry.claimed.begin() > entry.progress.nonce.value_or(~0U));
}

bool SolveBoard::pointless(const Claim& claim) const {
    const std::scoped_lock lock(mutex_);
    return claim.first > entries_[claim.block].progress.nonce.value_or(~0U);
}

std::vector<BlockProgress> SolveBoard::progress() const {
    const std::scoped_lock lock(mutex_);
    std::vector<BlockProgress> all(entries_.size());
    std::ranges::transform(entries_, all.begin(), &Entry::progress);
    return all;
}

} // namespace adit
