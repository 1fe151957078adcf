#pragma once

#include "engine/devices/search.h"
#include "engine/pow/argon2id/page_plan.h"

#include <array>
#include <map>

namespace adit {

// Argon2id on any device. Each lane holds one nonce, and a batch takes every lane one stage on. The lanes are staggered
// over one pool of pages, along a route that follows what the stages turn out to cost.
class LaneSearch : public Search {
public:
    [[nodiscard]] u64 noncesWanted() const final;
    bool enqueue(Slot slot, Seconds budget) final;
    BatchResult collect(Slot slot) final;

protected:
    struct Stage : argon2id::PagePlan::Step {
        Slice slice{};
    };
    struct Outcome {
        std::vector<QByteArray> digests; // for each stage; empty unless it finished a hash
        std::vector<Seconds> times;      // for each stage; 0 if there is nothing to learn from it
        Seconds busy{};
        Seconds idle{};
    };
    struct Room {
        const argon2id::Layout* layout = nullptr;
        u32 pages = 0;
        u32 lanes = 0;
        u32 spareStages = 0;                    // that a route may have beyond what suits a batch's length
        double worthChanging = 0;               // the gain for which it takes a new route
        Seconds longestLaunch = Seconds::max(); // even where the user asks for a larger batch
    };

    explicit LaneSearch(const argon2id::StageCosts& firstGuess) : costs_(firstGuess) {}

    // Must be called before the first batch, and may be again with other lanes or tuning.
    void planFor(const Room& room, const Tuning& tuning);
    [[nodiscard]] argon2id::Route bestRoute(const Room& room, Seconds budget) const;
    // Those that follow from the route.
    [[nodiscard]] SearchFacts routeFacts() const;
    [[nodiscard]] u32 blocks() const { return costs_.blocks(); }

    virtual void launch(Slot slot, const std::vector<Stage>& stages) = 0;
    virtual Outcome await(Slot slot, const std::vector<Stage>& stages) = 0;

private:
    [[nodiscard]] argon2id::StageCosts planningCosts() const { return costs_.skewed(tuning_.stageSkew.value_or(1)); }
    [[nodiscard]] u32 mostLanesIn(const Room& room) const { return std::min(room.lanes, tuning_.lanes.value_or(~0U)); }
    void reconsiderRoute(Seconds budget);

    argon2id::StageCosts costs_;
    Room room_;
    Tuning tuning_;
    std::unique_ptr<argon2id::PagePlan> plan_;
    std::size_t launchesOnRoute_ = 0;
    u32 looksToLearn_ = 0;
    double forgone_ = 0;           // what a better route would have gained so far, in the output of one hash's time
    std::map<u32, Slice> running_; // by lane
    std::array<std::vector<Stage>, kSlots> stages_;
};

} // namespace adit
