#include "engine/jobs/nonce_cursor.h"

#include <algorithm>

namespace adit {

std::optional<NonceRun> NonceCursor::take(u64 wanted) {
    const std::scoped_lock lock(mutex_);
    if (roll_ == space_.rolls) {
        return std::nullopt;
    }
    const NonceRun run{roll_, space_.first + used_, std::min(wanted, space_.count - used_)};
    used_ += run.count;
    if (used_ == space_.count) {
        ++roll_;
        used_ = 0;
    }
    return run;
}

double NonceCursor::fractionUsed() const {
    const std::scoped_lock lock(mutex_);
    const double ofRoll = static_cast<double>(used_) / static_cast<double>(space_.count);
    return (static_cast<double>(roll_) + ofRoll) / static_cast<double>(space_.rolls);
}

std::shared_ptr<NonceCursor> CursorMemory::cursorFor(const QByteArray& firstHeader, NonceSpace space) {
    constexpr std::size_t kRemembered = 256;
    const auto known = std::ranges::find_if(
        recent_, [&](const auto& entry) { return entry.first == firstHeader && entry.second->space() == space; });
    if (known != recent_.end()) {
        return known->second;
    }
    recent_.resize(std::min(recent_.size(), kRemembered - 1));
    return recent_.emplace_front(firstHeader, std::make_shared<NonceCursor>(space)).second;
}

} // namespace adit
