#pragma once

#include "engine/base/clock.h"
#include "engine/base/integers.h"

#include <QString>

#include <array>
#include <deque>
#include <map>
#include <optional>
#include <set>
#include <vector>

namespace adit {

enum class Metric { Rate, Memory, Lanes, Celsius, Watts, Efficiency };

// What a device did over some time. Readings that it lacks are NaN.
struct Sample {
    static constexpr std::size_t kReadings = 5; // by Metric; efficiency is derived

    qint64 start = 0;  // Unix time
    double weight = 1; // how many readings it averages
    std::array<double, kReadings> readings{};
    double accepted = 0;
    double rejected = 0;
    u64 secondsMined = ~0ULL; // of a minute: a bit for each second in which there was a reading

    void merge(const Sample& other);
    [[nodiscard]] double value(Metric metric) const;
};

// What charts draw: every second of the last hour, and every minute of the last week.
class History {
public:
    // Counted, and not judged by their age, since the clock may be wrong. The days beyond a week are room for
    // minutes that were recorded while it was.
    static constexpr qint64 kKeptMinutes = 10LL * 24 * 60;
    static constexpr qint64 kMinute = 60;

    struct Key {
        QString algorithm;
        QString device; // its label

        bool operator<(const Key& other) const {
            return std::tie(algorithm, device) < std::tie(other.algorithm, other.device);
        }
    };
    using Minutes = std::vector<std::pair<Key, Sample>>;

    void add(const Key& key, const Sample& sample);
    // Stored minutes, oldest first.
    void restore(const Minutes& minutes);
    // The minutes that have changed since the last call.
    Minutes takeChanged();

    // The time of the oldest reading from `from` on, if there is one.
    [[nodiscard]] std::optional<qint64> firstSince(const QString& algorithm, qint64 from) const;
    // The rate of all devices together in each `step` seconds from `from` to `to` that has one.
    [[nodiscard]] std::vector<double> ratesBetween(const QString& algorithm, qint64 from, qint64 to, qint64 step) const;
    // Equal buckets that end at `now`, for each device that has anything in them. An empty bucket has weight 0.
    [[nodiscard]] std::map<QString, std::vector<Sample>> buckets(const QString& algorithm, qint64 now, qint64 span,
                                                                 qint64 count) const;

private:
    struct Series {
        std::deque<Sample> seconds;
        std::deque<Sample> minutes;
        std::set<qint64> changedMinutes;
    };

    std::map<Key, Series> series_;
};

} // namespace adit
