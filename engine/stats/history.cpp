#include "engine/stats/history.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace adit {
namespace {

// Returns whether it began a new slot.
bool addToSlot(std::deque<Sample>& samples, Sample sample, qint64 slotSeconds, qint64 keptSeconds) {
    sample.start -= sample.start % slotSeconds;
    // When the clock is set back, what now lies in the future has to go.
    while (!samples.empty() && samples.back().start > sample.start) {
        samples.pop_back();
    }
    while (!samples.empty() && samples.front().start < sample.start - keptSeconds) {
        samples.pop_front();
    }
    if (!samples.empty() && samples.back().start == sample.start) {
        samples.back().merge(sample);
        return false;
    }
    samples.push_back(sample);
    return true;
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
    addToSlot(series.seconds, sample, 1, 3600);
    const bool began = addToSlot(series.minutes, sample, kMinute, kKeptSeconds);
    series.changedMinutes = std::clamp<std::size_t>(series.changedMinutes + (began ? 1 : 0), 1, series.minutes.size());
}

void History::restore(const Minutes& minutes) {
    std::for_each(minutes.rbegin(), minutes.rend(), [this](const auto& entry) {
        std::deque<Sample>& kept = series_[entry.first].minutes;
        if (kept.empty() || entry.second.start < kept.front().start) {
            kept.push_front(entry.second);
        }
    });
}

History::Minutes History::takeChanged() {
    Minutes changed;
    for (auto& [key, series] : series_) {
        for (std::size_t back = std::exchange(series.changedMinutes, 0); back > 0; --back) {
            changed.emplace_back(key, series.minutes[series.minutes.size() - back]);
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
        const auto pour = [&](const std::deque<Sample>& samples, qint64 length, qint64 until) {
            auto sample = std::ranges::upper_bound(samples, first - length, {}, &Sample::start);
            for (; sample != samples.end() && sample->start < until; ++sample) {
                Sample part = *sample;
                const qint64 last = std::min((part.start + length - 1 - first) / width, count - 1);
                for (qint64 bucket = std::max<qint64>(part.start - first, 0) / width; bucket <= last; ++bucket) {
                    buckets[bucket].merge(part);
                    part.accepted = part.rejected = 0;
                }
            }
        };
        const bool fine = width < kMinute && !series.seconds.empty();
        pour(series.minutes, kMinute, fine ? series.seconds.front().start / kMinute * kMinute : now + 1);
        if (fine) {
            pour(series.seconds, 1, now + 1);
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
