#include "engine/base/text.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace adit {

QString wellFormed(const QString& text) {
    return text.isValidUtf16() ? text : QString::fromStdU32String(text.toStdU32String());
}

QString printable(const QString& text, qsizetype maxLength) {
    static const QRegularExpression kUnprintable(R"([\p{Cc}\p{Cf}\p{Zl}\p{Zp}]+)");
    QString line = wellFormed(text.left(maxLength)).replace(kUnprintable, " ");
    return text.size() > maxLength ? line + "…" : line;
}

QString cleanPasted(const QString& text) {
    static const QRegularExpression kUnseen(R"([\p{Cc}\p{Cf}\p{Zl}\p{Zp}]+)");
    return wellFormed(text).remove(kUnseen).trimmed();
}

QString formatQuantity(double value, const QString& unit) {
    const QString prefixes = " kMGTPE";
    qsizetype prefix = 0;
    for (; value >= 999.5 && prefix + 1 < prefixes.size(); ++prefix) {
        value /= 1000;
    }
    const int decimals = value == 0 || value >= 99.95 ? 0 : value >= 9.995 ? 1 : value >= 0.9995 ? 2 : 3;
    return (QLocale().toString(value, 'f', decimals) + ' ' + prefixes.mid(prefix, 1).trimmed() + unit).trimmed();
}

QString formatCoins(double coins, const QString& ticker) {
    const int decimals =
        coins == 0 ? 0 : std::clamp(2 - static_cast<int>(std::floor(std::log10(std::abs(coins)))), 0, 14);
    return (QLocale().toString(coins, 'f', decimals) + ' ' + ticker).trimmed();
}

QString formatRate(double hashesPerSecond) {
    return formatQuantity(hashesPerSecond, "H/s");
}

QString formatEfficiency(double hashesPerJoule) {
    return formatQuantity(hashesPerJoule, "H/J");
}

QString formatWatts(double watts) {
    return formatQuantity(watts, "W");
}

QString formatCelsius(double celsius) {
    return QString::number(celsius, 'f', 0) + " °C";
}

QString formatBytes(double bytes) {
    return bytes == 0 ? "0" : QLocale().formattedDataSize(std::llround(bytes), 1);
}

QString formatDuration(Seconds duration) {
    if (duration >= 100h) {
        const double days = duration / 24h;
        return (days < 1000 ? Text::tr("%1 days") : Text::tr("%1 years"))
            .arg(QLocale().toString(days < 1000 ? days : days / 365.25, 'f', 0));
    }
    const long long seconds = std::llround(duration.count());
    if (seconds < 100) {
        return Text::tr("%1 s").arg(seconds);
    }
    if (seconds < 3600) {
        return Text::tr("%1 min").arg((seconds + 30) / 60);
    }
    return Text::tr("%1 h %2 min").arg(seconds / 3600).arg(seconds / 60 % 60);
}

QString formatMilliseconds(Seconds duration) {
    return Text::tr("%1 ms").arg(qRound(1000 * duration.count()));
}

QString orDash(std::optional<double> value, QString (*format)(double)) {
    return value ? format(*value) : "–";
}

} // namespace adit
