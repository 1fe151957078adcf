#include "engine/mining/pause_rules.h"

#include "engine/base/text.h"

#include <QLocale>

namespace adit {

QString reasonToPause(const Rules& rules, bool asleep, const std::function<std::optional<bool>()>& onMainsPower,
                      const std::function<IdleTime()>& idleTime) {
    if (!rules.timetable.allows(QDateTime::currentDateTime())) {
        const std::optional<QDateTime> next = rules.timetable.nextStart(QDateTime::currentDateTime());
        return next ? Text::tr("Paused by the timetable until %1").arg(QLocale().toString(*next, "dddd HH:mm"))
                    : Text::tr("Paused by the timetable, which allows no hour");
    }
    if (rules.onlyOnMains && onMainsPower && onMainsPower() == false) {
        return Text::tr("Paused on battery power");
    }
    if (asleep) {
        return Text::tr("Paused while the computer sleeps");
    }
    if (rules.onlyWhenIdle) {
        const IdleTime idle = idleTime ? idleTime() : std::nullopt;
        if (!idle) {
            return Text::tr("Paused because this desktop does not tell when it is idle. To mine here, turn off the "
                            "rule to mine only when idle.");
        }
        if (*idle < std::chrono::minutes(rules.idleMinutes)) {
            return Text::tr("Paused until the computer has been idle for %1")
                .arg(formatDuration(std::chrono::minutes(rules.idleMinutes)));
        }
    }
    return {};
}

} // namespace adit
