#include "engine/pow/argon2id/relay.h"

#include <algorithm>

namespace adit::argon2id {

std::optional<u32> Relay::start() {
    const u32 headStart = credit_ >= kCreditToShare ? blocks_ / 2 : blocks_;
    const auto lane = std::ranges::find_if(planned_, [](const auto& planned) { return !planned; });
    if (lane == planned_.end() ||
        std::ranges::any_of(planned_, [headStart](const auto& planned) { return planned && *planned < headStart; })) {
        return std::nullopt;
    }
    *lane = 0;
    return static_cast<u32>(lane - planned_.begin());
}

void Relay::cancel(u32 lane) {
    planned_.at(lane).reset();
    credit_ -= std::min(credit_, kCostOfCancel);
}

std::vector<Relay::Leg> Relay::advance(u32 legsInFirstHalf) {
    const u32 half = blocks_ / 2;
    const u32 pace = std::max(static_cast<u32>(planned_.size()), 2U) - 1;
    // Rounded up, so that the oldest hash ends before the newest needs the memory of its second half.
    const u32 earlyLeg = (half + legsInFirstHalf - 1) / legsInFirstHalf;
    const u32 lateLeg = (earlyLeg + pace - 1) / pace;
    std::vector<Leg> legs;
    for (u32 lane = 0; lane < planned_.size(); ++lane) {
        if (std::optional<u32>& planned = planned_[lane]) {
            const u32 end =
                *planned < half ? std::min(*planned + earlyLeg, half) : std::min(*planned + lateLeg, blocks_);
            legs.push_back({lane, *planned, end});
            planned = end < blocks_ ? std::optional(end) : std::nullopt;
            credit_ += !planned && credit_ < kMostCredit ? 1 : 0;
        }
    }
    return legs;
}

} // namespace adit::argon2id
