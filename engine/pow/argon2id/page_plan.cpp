#include "engine/pow/argon2id/page_plan.h"

#include <algorithm>
#include <numeric>

namespace adit::argon2id {

PagePlan::PagePlan(u32 pages, Route route) : poolPages_(pages), free_(pages) {
    std::iota(free_.begin(), free_.end(), u16{0});
    setRoute(std::move(route));
}

void PagePlan::setRoute(Route route) {
    route_ = std::make_shared<const Route>(std::move(route));
    promised_.resize(std::max(promised_.size(), route_->stages.size()));
    launchesToWait_ = std::min(launchesToWait_, route_->spacing - 1);
}

bool PagePlan::routeFits() const {
    return std::equal(route_->stages.begin(), route_->stages.end(), promised_.begin(),
                      [this](const Route::Stage& stage, u32 promised) { return promised + stage.pages <= poolPages_; });
}

// A launch lasts as long as its longest stage, so lanes with much shorter stages would idle beside it, holding their
// memory for several times as long. It costs less to let them finish first.
bool PagePlan::keepsPace() const {
    const std::size_t stages = route_->stages.size();
    return std::ranges::all_of(lanes_, [stages](const Lane& lane) {
        const std::size_t other = lane.route ? lane.route->stages.size() : stages;
        return 4 * std::max(stages, other) <= 5 * std::min(stages, other);
    });
}

std::optional<u32> PagePlan::start() {
    const auto running = static_cast<u32>(std::ranges::count_if(lanes_, [](const Lane& l) { return bool{l.route}; }));
    const bool due = (launchesToWait_ == 0 || running == 0) && startedInLaunch_ < route_->starts;
    if (!due || running >= route_->lanes() || !routeFits() || !keepsPace()) {
        return std::nullopt;
    }
    for (std::size_t launch = 0; launch < route_->stages.size(); ++launch) {
        promised_[launch] += route_->stages[launch].pages;
    }
    ++startedInLaunch_;
    launchesToWait_ = 0;
    auto lane = std::ranges::find(lanes_, nullptr, &Lane::route);
    if (lane == lanes_.end()) {
        lane = lanes_.emplace(lane);
    }
    lane->route = route_;
    return static_cast<u32>(lane - lanes_.begin());
}

void PagePlan::cancel(u32 lane) {
    Lane& cancelled = lanes_.at(lane);
    for (std::size_t stage = cancelled.stage; stage < cancelled.route->stages.size(); ++stage) {
        promised_[stage - cancelled.stage] -= cancelled.route->stages[stage].pages;
    }
    free_.insert(free_.end(), cancelled.pages.begin(), cancelled.pages.end());
    cancelled = {};
}

std::vector<PagePlan::Step> PagePlan::advance() {
    std::vector<Step> steps;
    for (u32 number = 0; number < lanes_.size(); ++number) {
        Lane& lane = lanes_[number];
        if (!lane.route) {
            continue;
        }
        const std::vector<Route::Stage>& stages = lane.route->stages;
        while (lane.pages.size() < stages[lane.stage].pages) {
            lane.pages.push_back(free_.front());
            free_.pop_front();
        }
        const u32 begin = lane.stage == 0 ? 0 : stages[lane.stage - 1].end;
        steps.push_back({number, begin, stages[lane.stage].end, static_cast<u32>(stages.size()), lane.pages});
        ++lane.stage;
    }
    for (const Step& step : steps) {
        if (lanes_[step.lane].stage == step.stagesInRoute) {
            cancel(step.lane);
        }
    }
    promised_.pop_front();
    promised_.push_back(0);
    launchesToWait_ = std::max(startedInLaunch_ > 0 ? route_->spacing : launchesToWait_, 1U) - 1;
    startedInLaunch_ = 0;
    return steps;
}

} // namespace adit::argon2id
