#pragma once

#include "engine/devices/search.h"

#include <functional>

namespace adit {

// Short enough for a desktop to stay smooth, long enough for the gaps not to count.
constexpr Milliseconds kDefaultLaunchTime = 20ms;

inline Seconds launchTimeOf(const Tuning& tuning) {
    return tuning.launchMs ? Milliseconds(*tuning.launchMs) : kDefaultLaunchTime;
}

// Keeps a search's slots busy, for every algorithm and device.
class Pipeline {
public:
    explicit Pipeline(Search& search) : search_(search) {}

    // Starts batches until `depth` are in flight or the search has no more.
    void fill(Seconds budget = kDefaultLaunchTime, u32 depth = kSlots);
    [[nodiscard]] bool empty() const { return inFlight_ == 0; }
    [[nodiscard]] u32 inFlight() const { return inFlight_; }
    BatchResult collectOldest();

    // Until the search has nothing left to do, or `onBatch` returns false, which stops it for good.
    void run(const std::function<bool(const BatchResult&)>& onBatch, Seconds budget = kDefaultLaunchTime);

private:
    Search& search_;
    Slot oldest_ = 0;
    u32 inFlight_ = 0;
};

} // namespace adit
