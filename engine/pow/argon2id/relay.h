#pragma once

#include "engine/pow/portable.h"

#include <optional>
#include <vector>

namespace adit::argon2id {

// Staggers the hashes of one CPU thread.
//
// A second-half block must wait for memory, and a first-half one need not. So one hash runs through its first half
// while `depth` others run through their second, and it goes `depth` times as fast to keep them supplied. With a depth
// of 0 there is one hash at a time.
class Relay {
public:
    struct Leg {
        u32 lane = 0;
        u32 begin = 0; // block
        u32 end = 0;
    };

    Relay(u32 blocks, u32 depth) : blocks_(blocks), planned_(depth + 1) {}

    // The number of a lane that starts with the next legs, if it is time for one.
    std::optional<u32> start();
    // Hashes that share a thread each take longer, perhaps longer than jobs last. So while many are cancelled, they
    // run one at a time.
    void cancel(u32 lane);

    // Takes every lane a leg on, at a pace of so many legs to a first half. Lanes that finish are free afterwards.
    std::vector<Leg> advance(u32 legsInFirstHalf);

private:
    // Each finished hash earns one credit.
    static constexpr u32 kCreditToShare = 32;
    static constexpr u32 kMostCredit = 128;
    static constexpr u32 kCostOfCancel = 16;

    u32 blocks_;
    u32 credit_ = kCreditToShare;
    std::vector<std::optional<u32>> planned_; // for each lane that is taken, the blocks planned so far
};

} // namespace adit::argon2id
