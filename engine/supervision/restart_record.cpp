#include "engine/supervision/restart_record.h"

#include <cmath>

namespace adit {

void RestartRecord::add(const QString& reason, Seconds firstWait, Clock::time_point now) {
    count_ = now - nextTry_ > 6h ? 1 : count_ + 1;
    reason_ = reason;
    const Seconds wait = count_ == 1 ? 0s : std::min<Seconds>(firstWait * std::pow(3, count_ - 2), 24h);
    nextTry_ = now + std::chrono::duration_cast<Clock::duration>(wait);
}

QJsonObject RestartRecord::toJson() const {
    return {{"count", count_}, {"reason", reason_}, {"wait", -since(nextTry_).count()}};
}

RestartRecord RestartRecord::fromJson(const QJsonObject& json) {
    RestartRecord record;
    record.count_ = json["count"].toInt();
    record.reason_ = json["reason"].toString();
    record.nextTry_ = after(Seconds(json["wait"].toDouble()));
    return record;
}

} // namespace adit
