#include "engine/pow/argon2id/relay.h"

#include <algorithm>

namespace adit::argon2id {
namespace {

constexpr u32 kFinishesPerLane = 4;

} // namespace

std::optional<u32> Relay::start() {
    const auto isFree = [](const auto& planned) { return !planned; };
    const u32 heldBack = (finishesToWait_ + kFinishesPerLane - 1) / kFinishesPerLane;
    if (std::ranges::count_if(planned_, isFree) <= heldBack ||
        std::ranges::any_of(planned_, [this](const auto& planned) { return planned && *planned < blocks_ / 2; })) {
        return std::nullopt;
    }
    const auto lane = std::ranges::find_if(planned_, isFree);
    *lane = 0;
    return static_cast<u32>(lane - planned_.begin());
}

void Relay::cancel(u32 lane) {
    planned_.at(lane).reset();
    finishesToWait_ = kFinishesPerLane * static_cast<u32>(planned_.size() - 1);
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
            finishesToWait_ -= !planned && finishesToWait_ > 0 ? 1 : 0;
        }
    }
    return legs;
}

} // namespace adit::argon2id
