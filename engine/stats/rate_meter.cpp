#include "engine/stats/rate_meter.h"

#include <algorithm>

namespace adit {

Rates& Rates::operator+=(const Rates& other) {
    now += other.now;
    for (const auto window : {&Rates::tenSeconds, &Rates::minute, &Rates::quarterHour}) {
        if (const std::optional<double>& rate = other.*window) {
            this->*window = (this->*window).value_or(0) + *rate;
        }
    }
    return *this;
}

void RateMeter::sample(Clock::time_point at, double total) {
    if (samples_.empty() || at > samples_.back().at + 50ms) {
        samples_.push_back({at, total});
    }
    while (samples_.size() > 2 && samples_[1].at < at - 15min) {
        samples_.pop_front();
    }
}

double RateMeter::rateOver(Seconds window) const {
    if (samples_.size() < 2) {
        return 0;
    }
    const Sample& last = samples_.back();
    const auto inside = std::partition_point(samples_.begin() + 1, samples_.end() - 1,
                                             [&](const Sample& sample) { return last.at - sample.at >= window; });
    const Sample& first = *(inside - 1);
    return (last.total - first.total) / Seconds(last.at - first.at).count();
}

Rates RateMeter::rates() const {
    const auto ifMeasured = [this](Seconds window) {
        const bool measured = !samples_.empty() && samples_.back().at - samples_.front().at >= window;
        return measured ? std::optional(rateOver(window)) : std::nullopt;
    };
    return {rateOver(10s), ifMeasured(10s), ifMeasured(1min), ifMeasured(15min)};
}

} // namespace adit
