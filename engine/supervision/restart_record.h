#pragma once

#include "engine/base/clock.h"

#include <QJsonObject>

namespace adit {

// The restarts of the process that one device has caused. The first costs it nothing. From the second on it is set
// aside, each time for three times as long, up to a day.
class RestartRecord {
public:
    // Those before a long time of good work are forgotten.
    void add(const QString& reason, Seconds firstWait, Clock::time_point now = Clock::now());

    [[nodiscard]] int count() const { return count_; }
    [[nodiscard]] const QString& reason() const { return reason_; }
    [[nodiscard]] Clock::time_point nextTry() const { return nextTry_; }

    // For the next process.
    [[nodiscard]] QJsonObject toJson() const;
    static RestartRecord fromJson(const QJsonObject& json);

private:
    int count_ = 0;
    QString reason_;
    Clock::time_point nextTry_;
};

} // namespace adit
