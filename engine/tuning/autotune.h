#pragma once

#include "engine/base/background.h"
#include "engine/devices/device.h"
#include "engine/tuning/tuning_cache.h"

namespace adit {

struct TuneProgress {
    enum class Phase { Untuned, Compiling, Measuring, Tuned };

    Phase phase = Phase::Untuned;
    double fraction = 0;
    Seconds timeLeft{};
    TuningResult result; // so far

    [[nodiscard]] bool running() const { return phase == Phase::Compiling || phase == Phase::Measuring; }
};

// What sets a candidate apart from the default, in a few words.
QString describe(const Tuning& change);

// Tunes one search while it mines: says what to run next, and is shown how that went. It only ever fills in what the
// user left on Auto.
class Autotune {
public:
    // `facts` are of the search as opened with `fixed`. Takes a result from the cache if there is one.
    Autotune(DevicePtr device, const SearchSpec& spec, const Tuning& fixed, const SearchFacts& facts,
             TuningCache cache);

    void start();
    void cancel();

    [[nodiscard]] Tuning wanted() const;
    // A batch that ran with wanted().
    void observe(const BatchResult& batch, const SearchFacts& facts);
    // wanted() cannot work. Returns false if that is down to the user's own settings.
    bool reject();

    [[nodiscard]] TuneProgress progress() const;

private:
    void beginTournament(const std::vector<u32>& caps, const SearchFacts& facts);
    void afterTrial();

    DevicePtr device_;
    SearchSpec spec_;
    Tuning fixed_;
    TuningCache cache_;
    QString key_;
    std::optional<TuningResult> result_;
    std::unique_ptr<BackgroundCall<std::vector<u32>>> caps_;
    std::optional<Tournament> tournament_;
    Clock::time_point started_;

    Seconds warmUp_{};
    Seconds trialLength_{};
    Seconds ran_{}; // in this trial
    Seconds measured_{};
    double effort_ = 0;
};

} // namespace adit
