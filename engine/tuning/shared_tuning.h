#pragma once

#include "engine/base/clock.h"
#include "engine/tuning/tuning_cache.h"

#include <map>
#include <mutex>

namespace adit {

struct TuneProgress {
    enum class Phase { Untuned, Compiling, Measuring, Tuned };

    Phase phase = Phase::Untuned;
    double fraction = 0;
    Seconds timeLeft{};
    TuningResult result; // so far

    [[nodiscard]] bool running() const { return phase == Phase::Compiling || phase == Phase::Measuring; }
};

// Lets one tuning serve all like devices, which have the same key: one of them runs the trials, and the others mine
// at their defaults until its result is in. Thread-safe.
class SharedTuning {
public:
    explicit SharedTuning(TuningCache cache, Seconds takeOverAfter = 5s)
        : cache_(std::move(cache)), takeOverAfter_(takeOverAfter) {}

    [[nodiscard]] std::optional<TuningResult> cached(const QString& key) const { return cache_.find(key); }

    struct Turn {
        bool mine = false;     // whether the caller is to run the trials
        TuneProgress progress; // of the device that runs them; Tuned once it has a result that is new enough
    };
    // Asked after each batch by every device that wants a result made since `wantedAt`. One that has been mining
    // since `miningSince` takes the trials over from a device that has stopped asking.
    Turn turnOf(const void* device, const QString& key, Clock::time_point wantedAt, Clock::time_point miningSince);
    // From the device whose turn it is. A result is stored.
    void report(const QString& key, const TuneProgress& progress);
    void giveUp(const void* device, const QString& key);

private:
    struct Entry {
        const void* tuner = nullptr;
        Clock::time_point heardAt;
        TuneProgress progress;
    };

    TuningCache cache_;
    Seconds takeOverAfter_;
    std::mutex mutex_;
    std::map<QString, Entry> entries_;
};

} // namespace adit
