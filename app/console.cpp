#include "app/console.h"

#include "engine/base/text.h"

namespace adit {

QString alignColumns(const QList<QStringList>& rows, qsizetype firstNumber, qsizetype lastNumber) {
    std::map<qsizetype, qsizetype> widths;
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], row[column].size());
        }
    }
    QStringList lines;
    for (QStringList row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column) {
            if (column >= firstNumber && column <= lastNumber) {
                row[column] = row[column].rightJustified(widths[column]);
            } else if (column + 1 < row.size()) {
                row[column] = row[column].leftJustified(widths[column]);
            }
        }
        lines << row.join("  ");
    }
    return lines.join('\n');
}

QString statusTable(const Snapshot& snapshot, bool colour) {
    const auto paint = [colour](const QString& text, bool good) {
        return colour ? QString("\033[%1m%2\033[0m").arg(good ? "32" : "33", text) : text;
    };
    const auto rate = [](std::optional<double> value) { return orDash(value, formatRate); };
    QList<QStringList> rows{{"Device", "10 s", "60 s", "15 min", "Memory", "Lanes", "Temp", "Power", "State"}};
    for (const DeviceSnapshot& device : snapshot.devices) {
        if (device.state == DeviceState::Off) {
            continue;
        }
        const QString state = device.worker().tuning.running() && device.state == DeviceState::Mining
                                  ? "mining, tuning"
                                  : nameOf(device.state);
        rows.append({device.info.label(), rate(device.worker().rates.now), rate(device.worker().rates.minute),
                     rate(device.worker().rates.quarterHour), formatBytes(device.memoryUsedBytes()),
                     QString::number(device.worker().facts.lanes), orDash(device.sensors.celsius, formatCelsius),
                     orDash(device.sensors.watts, formatWatts), paint(state, device.state == DeviceState::Mining)});
    }
    if (rows.size() > 2) {
        const Rates total = snapshot.session().rates;
        rows.append({"Total", rate(total.now), rate(total.minute), rate(total.quarterHour), "", "", "",
                     orDash(snapshot.watts(), formatWatts)});
    }
    const QString source =
        describe(snapshot.session().source) + (snapshot.session().source.practice ? ", which earns nothing" : "");
    return QStringList{alignColumns(rows, 1, 7), shareSummary(snapshot),
                       paint(source, snapshot.session().source.state == SourceStatus::State::Connected) + " | up " +
                           formatDuration(snapshot.uptime)}
        .join('\n');
}

QString shareSummary(const Snapshot& snapshot) {
    QStringList parts;
    for (const Outcome outcome : kOutcomes) {
        if (outcome <= Outcome::Stale || snapshot.session().shares[outcome] > 0) {
            parts << QString::number(snapshot.session().shares[outcome]) + ' ' + nameOf(outcome);
        }
    }
    QString line = "Shares: " + parts.join(", ");
    if (snapshot.session().hashes > 0) {
        line += QString(" | credited %1, %2% of the %3 counted")
                    .arg(formatRate(snapshot.session().credit().rate),
                         QString::number(100 * snapshot.session().shares.creditedHashes / snapshot.session().hashes,
                                         'f', 1),
                         formatRate(snapshot.session().hashes / snapshot.uptime.count()));
    }
    return line;
}

} // namespace adit
