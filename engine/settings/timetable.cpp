#include "engine/settings/timetable.h"

#include "engine/base/error.h"
#include "engine/base/text.h"

#include <QRegularExpression>

namespace adit {
namespace {

const QStringList& dayNames() {
    static const QStringList kNames{"mon", "tue", "wed", "thu", "fri", "sat", "sun"};
    return kNames;
}

} // namespace

Timetable Timetable::parse(const QString& text) {
    static const QRegularExpression kSpan(
        R"(^(?:([a-z]{3})[a-z]*(?:-([a-z]{3})[a-z]*)?)?(\d\d?)(?::00)?-(\d\d?)(?::00)?$)");
    const QString spans = cleanPasted(text).toLower().remove(' ');
    Timetable timetable;
    if (!spans.isEmpty()) {
        timetable.barred_.set();
    }
    for (const QString& span : spans == "never" ? QStringList() : spans.split(',', Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = kSpan.match(span);
        const auto firstDay = static_cast<int>(match.hasCaptured(1) ? dayNames().indexOf(match.captured(1)) : 0);
        const auto lastDay = static_cast<int>(match.hasCaptured(2)   ? dayNames().indexOf(match.captured(2))
                                              : match.hasCaptured(1) ? firstDay
                                                                     : kDays - 1);
        const int from = match.captured(3).toInt();
        const int to = match.captured(4).toInt();
        if (!match.hasMatch() || firstDay < 0 || lastDay < 0 || from >= kHours || to > kHours || from == to) {
            throw InputError(Text::tr("A timetable looks like \"mon-fri 22-7, sat-sun 0-24\"; \"%1\" does not")
                                 .arg(printable(span)));
        }
        for (int day = firstDay; day <= lastDay + (lastDay < firstDay ? kDays : 0); ++day) {
            for (int hour = from; hour < to + (to < from ? kHours : 0); ++hour) {
                timetable.set((day + hour / kHours) % kDays, hour % kHours, true);
            }
        }
    }
    return timetable;
}

std::optional<QDateTime> Timetable::nextStart(const QDateTime& now) const {
    const QDateTime thisHour = now.addMSecs(-(now.time().msecsSinceStartOfDay() % 3'600'000));
    for (qint64 hours = 1; hours <= qint64{kDays} * kHours + 1; ++hours) {
        if (QDateTime then = thisHour.addSecs(3600 * hours); allows(then)) {
            return then;
        }
    }
    return std::nullopt;
}

QString Timetable::toString() const {
    QStringList spans;
    for (int day = 0; day < kDays; ++day) {
        for (int hour = 0; hour < kHours; ++hour) {
            const int from = hour;
            while (hour < kHours && allows(day, hour)) {
                ++hour;
            }
            if (hour > from) {
                spans << QString("%1 %2-%3").arg(dayNames()[day]).arg(from).arg(hour);
            }
        }
    }
    return barred_.none() ? "" : barred_.all() ? "never" : spans.join(", ");
}

} // namespace adit
