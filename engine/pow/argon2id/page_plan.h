#pragma once

#include "engine/pow/argon2id/route.h"

#include <deque>
#include <memory>
#include <optional>
#include <vector>

namespace adit::argon2id {

// Hands the pages of one pool to staggered lanes, launch by launch, before the launches run.
//
// A lane starts only if its whole route fits beside those already under way. So every lane advances in every launch,
// and none can wait for memory. Launches run in order, so a page freed by one may be written by the next.
class PagePlan {
public:
    struct Step {
        u32 lane = 0;
        u32 begin = 0;
        u32 end = 0;
        u32 stagesInRoute = 0;
        std::vector<u16> pages;
    };

    PagePlan(u32 pages, Route route);

    // For lanes that start from now on.
    void setRoute(Route route);
    [[nodiscard]] const Route& route() const { return *route_; }

    // The number of a lane that starts with the next launch, if one is due and fits.
    std::optional<u32> start();
    void cancel(u32 lane);

    // Plans the next launch. Lanes that it finishes are free afterwards.
    std::vector<Step> advance();

    [[nodiscard]] u32 freePages() const { return static_cast<u32>(free_.size()); }

private:
    struct Lane {
        std::shared_ptr<const Route> route; // null while the lane is free
        u32 stage = 0;
        std::vector<u16> pages;
    };

    [[nodiscard]] bool routeFits() const;
    [[nodiscard]] bool keepsPace() const;

    u32 poolPages_;
    std::shared_ptr<const Route> route_;
    std::vector<Lane> lanes_;
    std::deque<u16> free_;
    std::deque<u32> promised_; // pages, for each coming launch
    u32 launchesToWait_ = 0;
    u32 startedInLaunch_ = 0;
};

} // namespace adit::argon2id
