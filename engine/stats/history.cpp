#include "engine/stats/history.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace adit {
namespace {

constexpr qint64 kKeptSeconds = 3600;

void addToSlot(std::deque<Sample>& samples, Sample sample, qint64 slotSeconds, qint64 keptSlots) {
    sample.start -= sample.start % slotSeconds;
    const bool latest = samples.empty() || samples.back().start < sample.start;
    const auto slot = latest ? samples.end() : std::ranges::lower_bound(samples, sample.start, {}, &Sample::start);
    if (!latest && slot->start == sample.start) {
        slot->merge(sample);
        return;
    }
    samples.insert(slot, sample);
    if (std::ssize(samples) > keptSlots) {
        samples.pop_front();
    }
}

// The first that starts at or after this time, if it does so within `length`.
const Sample* sampleWithin(const std::deque<Sample>& samples, qint64 start, qint64 length) {
    const auto found = std::ranges::lower_bound(samples, start, {}, &Sample::start);
    return found != samples.end() && found->start < start + length ? &*found : nullptr;
}

} // namespace

void Sample::merge(const Sample& other) {
    for (std::size_t i = 0; i < kReadings; ++i) {
        double& mine = readings.at(i);
        const double theirs = other.readings.at(i);
        if (!std::isnan(theirs)) {
            mine = weight == 0 || std::isnan(mine) ? theirs
                                                   : mine + (theirs - mine) * other.weight / (weight + other.weight);
        } else if (weight == 0) {
            mine = theirs;
        }
    }
    weight += other.weight;
    accepted += other.accepted;
    rejected += other.rejected;
}

double Sample::value(Metric metric) const {
    if (weight == 0) {
        return std::nan("");
    }
    const auto reading = [this](Metric which) { return readings.at(static_cast<std::size_t>(which)); };
    return metric == Metric::Efficiency ? reading(Metric::Rate) / std::max(reading(Metric::Watts), 1.0)
                                        : reading(metric);
}

void History::add(const Key& key, const Sample& sample) {
    Series& series = series_[key];
    // Seconds from a clock that ran ahead would crowd out the true ones. Their minutes stay.
    while (!series.seconds.empty() && series.seconds.back().start > sample.start) {
        series.seconds.pop_back();
    }
    addToSlot(series.seconds, sample, 1, kKeptSeconds);
    addToSlot(series.minutes, sample, kMinute, kKeptMinutes);
    series.changedMinutes.insert(sample.start - sample.start % kMinute);
}

void History::restore(const Minutes& minutes) {
    for (const auto& [key, sample] : minutes) {
        addToSlot(series_[key].minutes, sample, kMinute, kKeptMinutes);
    }
}

History::Minutes History::takeChanged() {
    Minutes changed;
    for (auto& [key, series] : series_) {
        for (const qint64 start : std::exchange(series.changedMinutes, {})) {
            if (const Sample* minute = sampleWithin(series.minutes, start, kMinute)) {
                changed.emplace_back(key, *minute);
            }
        }
    }
    return changed;
}

std::map<QString, std::vector<Sample>> History::buckets(const QString& algorithm, qint64 now, qint64 span,
                                                        qint64 count) const {
    // Buckets keep their edges as time goes by, so that the line does not shimmer.
    const qint64 width = std::max<qint64>(span / count, 1);
    const qint64 first = (now / width + 1 - count) * width;
    std::map<QString, std::vector<Sample>> result;
    for (const auto& [key, series] : series_) {
        if (key.algorithm != algorithm) {
            continue;
        }
        std::vector<Sample> buckets(count, Sample{.weight = 0});
        const bool fine = width < kMinute;
        const std::deque<Sample>& seconds = series.seconds;
        const auto pour = [&](const std::deque<Sample>& samples, qint64 length) {
            auto sample = std::ranges::upper_bound(samples, first - length, {}, &Sample::start);
            for (; sample != samples.end() && sample->start <= now; ++sample) {
                if (fine && length == kMinute && sampleWithin(seconds, sample->start, kMinute) != nullptr) {
                    continue;
                }
                Sample part = *sample;
                const qint64 last = std::min((part.start + length - 1 - first) / width, count - 1);
                for (qint64 bucket = std::max<qint64>(part.start - first, 0) / width; bucket <= last; ++bucket) {
                    buckets[bucket].merge(part);
                    part.accepted = part.rejected = 0;
                }
            }
        };
        pour(series.minutes, kMinute);
        if (fine) {
            pour(seconds, 1);
        }
        for (qint64 i = 0; i < count; ++i) {
            buckets[i].start = first + i * width;
        }
        if (std::ranges::any_of(buckets, [](const Sample& bucket) { return bucket.weight > 0; })) {
            result[key.device] = std::move(buckets);
        }
    }
    return result;
}

} // namespace adit
