#include "engine/pow/argon2id/route.h"

#include <algorithm>

namespace adit::argon2id {
namespace {

constexpr double kLaunchOverheadSeconds = 20e-6;

Route densestRoute(const Layout& layout, const StageCosts& costs, u32 stages, const RouteLimits& limits) {
    Route route;
    for (const u32 end : costs.divide(stages)) {
        route.stages.push_back({end, layout.pagesUpTo(end)});
    }
    while (route.spacing < stages && (route.peakPages() > limits.pages || route.lanes() > limits.lanes)) {
        ++route.spacing;
    }
    route.starts = std::min(limits.pages / route.peakPages(), limits.lanes / route.lanes());
    return route;
}

} // namespace

u32 Route::lanes() const {
    return starts * ((static_cast<u32>(stages.size()) + spacing - 1) / spacing);
}

u32 Route::peakPages() const {
    u32 pages = 0;
    for (std::size_t behind = 0; behind < stages.size(); behind += spacing) {
        pages += stages[stages.size() - 1 - behind].pages;
    }
    return starts * pages;
}

double Route::hashesPerSecond(const StageCosts& costs) const {
    double slowest = 0;
    u32 begin = 0;
    for (const Stage& stage : stages) {
        slowest = std::max(slowest, costs.secondsBetween(begin, stage.end));
        begin = stage.end;
    }
    return starts / (spacing * (slowest + kLaunchOverheadSeconds));
}

Route fastestRoute(const Layout& layout, const StageCosts& costs, const RouteLimits& limits) {
    const u32 most = std::clamp(limits.mostStages, 1U, layout.blocks() / kStageGrain);
    Route best;
    double bestRate = 0;
    for (u32 stages = std::clamp(limits.fewestStages, 1U, most); stages <= most; ++stages) {
        Route route = densestRoute(layout, costs, stages, limits);
        if (const double rate = route.hashesPerSecond(costs); rate > bestRate) {
            best = std::move(route);
            bestRate = rate;
        }
    }
    return best;
}

} // namespace adit::argon2id
