#pragma once

#include "engine/base/clock.h"

#include <deque>
#include <optional>

namespace adit {

// Hashes a second. A window's rate is unknown until that much time has been measured.
struct Rates {
    double now = 0; // over 10 s, or as much of that as there has been
    std::optional<double> tenSeconds;
    std::optional<double> minute;
    std::optional<double> quarterHour;

    Rates& operator+=(const Rates& other);
};

// Turns a running total into rates, by measured time, in bounded memory.
class RateMeter {
public:
    void sample(Clock::time_point at, double total);
    void reset() { samples_.clear(); }

    [[nodiscard]] Rates rates() const;
    // Over the last `window`, or as much of it as there has been.
    [[nodiscard]] double rateOver(Seconds window) const;

private:
    struct Sample {
        Clock::time_point at;
        double total = 0;
    };
    std::deque<Sample> samples_;
};

} // namespace adit
