#include "engine/stats/history.h"

#include <algorithm>
#include <bit>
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

// Seconds that only an earlier process saw get the minute's mean, and the first of them the shares that the others
// lack.
void forEachSecond(Sample minute, const std::deque<Sample>& seconds, const auto& visit) {
    auto second = std::ranges::lower_bound(seconds, minute.start, {}, &Sample::start);
    for (; second != seconds.end() && second->start < minute.start + History::kMinute; ++second) {
        visit(*second, second->start);
        minute.secondsMined &= ~(1ULL << (second->start - minute.start));
        minute.accepted -= second->accepted;
        minute.rejected -= second->rejected;
    }
    minute.weight /= History::kMinute;
    for (qint64 offset = 0; offset < History::kMinute; ++offset) {
        if ((minute.secondsMined >> offset & 1) != 0) {
            visit(minute, minute.start + offset);
            minute.accepted = minute.rejected = 0;
        }
    }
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
    secondsMined |= other.secondsMined;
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
    Sample partOfMinute = sample;
    partOfMinute.secondsMined = 1ULL << sample.start % kMinute;
    addToSlot(series.minutes, partOfMinute, kMinute, kKeptMinutes);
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

std::optional<qint64> History::firstSince(const QString& algorithm, qint64 from) const {
    std::optional<qint64> first;
    for (const auto& [key, series] : series_) {
        const auto minute = std::ranges::upper_bound(series.minutes, from - kMinute, {}, &Sample::start);
        if (key.algorithm == algorithm && minute != series.minutes.end()) {
            const qint64 time = std::max(minute->start + std::countr_zero(minute->secondsMined), from);
            first = std::min(first.value_or(time), time);
        }
    }
    return first;
}

std::vector<double> History::ratesBetween(const QString& algorithm, qint64 from, qint64 to, qint64 step) const {
    const qint64 count = to / step - (from + step - 1) / step;
    std::vector<double> rates(std::max<qint64>(count, 0));
    if (count > 0) {
        for (const auto& [device, samples] : buckets(algorithm, to / step * step - 1, count * step, count)) {
            for (qint64 i = 0; i < count; ++i) {
                rates[i] += samples[i].value(Metric::Rate);
            }
        }
    }
    std::erase_if(rates, [](double rate) { return std::isnan(rate) || rate == 0; });
    return rates;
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
        const auto pour = [&](const Sample& sample, qint64 time) {
            if (time >= first && time <= now) {
                buckets[(time - first) / width].merge(sample);
            }
        };
        auto minute = std::ranges::upper_bound(series.minutes, first - kMinute, {}, &Sample::start);
        for (; minute != series.minutes.end() && minute->start <= now; ++minute) {
            if (width >= kMinute) {
                pour(*minute, std::clamp(minute->start + std::countr_zero(minute->secondsMined), first, now));
            } else {
                forEachSecond(*minute, series.seconds, pour);
            }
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
