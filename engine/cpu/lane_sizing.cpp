#include "engine/cpu/lane_sizing.h"

#include "engine/base/text.h"
#include "engine/devices/device.h"
#include "engine/pow/argon2id/route.h"
#include "engine/pow/argon2id/vector_fill.h"

#include <algorithm>

namespace adit {
namespace {

using argon2id::kMaxPages;
using argon2id::kPageBytes;
using argon2id::Layout;
using argon2id::StageCosts;

// With a page to spare for each, since stages end on other blocks than these.
u32 pagesFor(const Layout& layout, const StageCosts& costs, u32 lanes) {
    const u32 unstaggered = lanes * layout.pagesUpTo(layout.blocks());
    const argon2id::Route route = argon2id::fastestRoute(layout, costs, {unstaggered, lanes, lanes, lanes});
    return route.lanes() < lanes ? unstaggered : std::min(route.peakPages() + lanes, unstaggered);
}

u32 lanesIn(const Layout& layout, const StageCosts& costs, u32 pages, u32 most) {
    u32 lanes = 0;
    while (lanes < most && pagesFor(layout, costs, lanes + 1) <= pages) {
        ++lanes;
    }
    return lanes;
}

// In turns, one hash goes through its first half while the others go through their second. It gets as many turns as
// they do together, so that it is done when the oldest is.
StageCosts costsInTurns(u32 blocks, u32 lanes) {
    constexpr double kNanosecondsPerTurn = 240;
    return {blocks, 2 * kNanosecondsPerTurn, 2 * kNanosecondsPerTurn * (lanes - 1)};
}

[[noreturn]] void refuseLane(u64 needed, u64 budget, const Tuning& tuning) {
    const QString message =
        Text::tr("One Argon2id lane needs %1 of RAM, and the budget is %2.")
            .arg(formatBytes(static_cast<double>(needed)), formatBytes(static_cast<double>(budget)));
    if (tuning.ramGiB && *tuning.ramGiB * 0x1p30 < static_cast<double>(needed)) {
        throw InputError(message + ' ' + Text::tr("Raise the RAM limit."));
    }
    throw DeviceError(message + ' ' + Text::tr("Close other programs."), DeviceError::Cure::FreeMemory);
}

} // namespace

LaneSizing LaneSizing::choose(u32 blocks, u32 threads, const Tuning& tuning, u64 spareBytes) {
    const auto limited = [](u64 bytes, std::optional<double> gibibytes) {
        return gibibytes ? std::min(bytes, static_cast<u64>(*gibibytes * 0x1p30)) : bytes;
    };
    const auto pagesIn = [](u64 bytes) { return static_cast<u32>(std::min<u64>(bytes / kPageBytes, kMaxPages)); };
    // Unless the user names a limit, a desktop keeps room to open more, and further lanes for a thread gain little.
    const u64 budget = limited(tuning.ramGiB ? spareBytes : spareBytes - spareBytes / 5, tuning.ramGiB);
    const u64 forFurtherLanes = limited(tuning.ramGiB ? budget : spareBytes / 2, tuning.vramGiB);
    threads = std::min(threads, tuning.lanes.value_or(threads));

    const std::shared_ptr<const Layout> whole = Layout::shared(blocks, 0);
    for (u32 each = std::min(argon2id::kMaxDepth + 1, tuning.lanes.value_or(~0U) / threads); each > 1; --each) {
        const StageCosts costs = costsInTurns(blocks, each);
        if (const u32 pages = pagesFor(*whole, costs, threads * each); pages <= pagesIn(forFurtherLanes)) {
            return {whole, costs, pages, threads, each, threads};
        }
    }
    // The costs are yet to be learnt, so the pool is sized for a slower second half than is likely.
    const auto oneEach = [threads](const std::shared_ptr<const Layout>& layout, const StageCosts& costs, u32 pages) {
        return LaneSizing{layout,  costs, std::min(pagesFor(*layout, costs.skewed(2), threads), pages),
                          threads, 1,     lanesIn(*layout, costs, pages, threads)};
    };
    LaneSizing storing = oneEach(whole, {blocks, 170, 420}, pagesIn(budget));
    if (storing.busyThreads == threads) {
        return storing;
    }
    const u64 tableBytes = std::span(whole->placements()).size_bytes();
    const LaneSizing rebuilding = oneEach(Layout::shared(blocks, argon2id::Placement::kMaxSteps), {blocks, 240, 540},
                                          pagesIn(budget - std::min(budget, tableBytes)));
    if (rebuilding.busyThreads == 0 && storing.busyThreads == 0) {
        refuseLane(rebuilding.layout->pagesUpTo(blocks) * kPageBytes + tableBytes, budget, tuning);
    }
    const auto rateOf = [](const LaneSizing& sizing) { return sizing.busyThreads / sizing.costs.secondsPerHash(); };
    return rateOf(rebuilding) > rateOf(storing) ? rebuilding : storing;
}

} // namespace adit
