#pragma once

#include "engine/devices/device.h"
#include "engine/tuning/shared_tuning.h"

namespace adit {

// What sets a candidate apart from the default, in a few words.
QString describe(const Tuning& change);

// The register caps that are worth a trial. Slow: it compiles them all.
std::vector<u32> capsWorthTrying(Device& device, const SearchSpec& spec, const Tuning& fixed);

// One round of trials on a search that goes on mining: says what to run next, and is shown how that went. It only ever
// varies what `fixed` leaves on Auto.
class Autotune {
public:
    Autotune(const SearchKind::Trials& trials, bool onGpu, const Tuning& fixed, const std::vector<u32>& caps,
             const SearchFacts& facts);

    [[nodiscard]] const Tuning& candidate() const { return tournament_.current(); }
    // A batch that ran with candidate().
    void observe(const BatchResult& batch);
    // candidate() cannot work.
    void reject();
    // After a break, which what was measured so far may not span.
    void restartTrial() { trial_ = {}; }

    [[nodiscard]] TuneProgress progress() const;

private:
    struct Trial {
        Seconds ran{};
        Seconds measured{};
        double effort = 0;
    };

    Tournament tournament_;
    Seconds warmUp_;
    Seconds trialLength_;
    Seconds spent_{};
    Trial trial_;
};

} // namespace adit
