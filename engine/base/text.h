#pragma once

#include "engine/base/clock.h"

#include <QCoreApplication>
#include <QString>

#include <optional>

namespace adit {

// The translation context of everything outside the widgets.
class Text {
    Q_DECLARE_TR_FUNCTIONS(adit::Text)
};

// With U+FFFD for each half of a surrogate pair that lacks the other. No regular expression matches text that has one.
QString wellFormed(const QString& text);

// Text from outside, made safe for one line of a log or a terminal.
QString printable(const QString& text, qsizetype maxLength = 300);

// Drops what a paste brings along unseen: spaces around it, and line breaks, byte-order marks and the like anywhere.
QString cleanPasted(const QString& text);

// With three significant digits and an SI prefix, such as "5.91 GH/s".
QString formatQuantity(double value, const QString& unit);
QString formatRate(double hashesPerSecond);
QString formatEfficiency(double hashesPerJoule);
QString formatWatts(double watts);
QString formatCelsius(double celsius);
QString formatBytes(double bytes);
// With three significant digits, or whole, such as "0.00786 QTC".
QString formatCoins(double coins, const QString& ticker);
QString formatDuration(Seconds duration);
QString formatMilliseconds(Seconds duration);

QString orDash(std::optional<double> value, QString (*format)(double));

} // namespace adit
