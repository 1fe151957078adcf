#pragma once

#include <QDateTime>

#include <bitset>
#include <optional>

namespace adit {

// The hours of the week in which mining may run, in local time.
class Timetable {
public:
    static constexpr int kDays = 7;
    static constexpr int kHours = 24;

    // As in "mon-fri 22-7, sat-sun 0-24": hours that end before they start run into the next day. Empty text allows
    // every hour. Throws an InputError.
    static Timetable parse(const QString& text);
    [[nodiscard]] QString toString() const;

    // Monday is day 0.
    [[nodiscard]] bool allows(int day, int hour) const { return !barred_[day * kHours + hour]; }
    [[nodiscard]] bool allows(const QDateTime& time) const {
        return allows(time.date().dayOfWeek() - 1, time.time().hour());
    }
    // The start of the next hour that it allows, if there is any.
    [[nodiscard]] std::optional<QDateTime> nextStart(const QDateTime& now) const;
    void set(int day, int hour, bool allowed) { barred_[day * kHours + hour] = !allowed; }

    bool operator==(const Timetable&) const = default;

private:
    std::bitset<std::size_t{kDays} * kHours> barred_;
};

} // namespace adit
