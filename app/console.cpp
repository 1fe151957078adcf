#include "app/console.h"

#include "engine/base/text.h"
#include "engine/mining/summary.h"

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

namespace {

QString shareSummary(const SessionSnapshot& session) {
    QStringList parts;
    for (const Outcome outcome : kOutcomes) {
        if (outcome <= Outcome::Stale || session.shares[outcome] > 0) {
            parts << QString::number(session.shares[outcome]) + ' ' + nameOf(outcome);
        }
    }
    QString line = "Shares: " + parts.join(", ");
    if (session.hashes > 0) {
        line += QString(" | credited %1, %2% of the %3 counted")
                    .arg(formatRate(session.credit().rate),
                         QString::number(100 * session.shares.creditedHashes / session.hashes, 'f', 1),
                         formatRate(session.hashes / session.uptime.count()));
    }
    return line;
}

QStringList earningLines(const SessionSnapshot& session, const Snapshot& snapshot) {
    const QStringList parts = describeEstimates(session, snapshot) +
                              describeEarned(snapshot.totalsOf(session.account), session.algorithm->ticker);
    return parts.isEmpty() ? QStringList() : QStringList("Estimate: " + parts.join(" | "));
}

QString sessionTable(const Snapshot& snapshot, const SessionSnapshot& session, bool colour) {
    const auto paint = [colour](const QString& text, bool good) {
        return colour ? QString("\033[%1m%2\033[0m").arg(good ? "32" : "33", text) : text;
    };
    const auto rate = [](std::optional<double> value) { return orDash(value, formatRate); };
    QList<QStringList> rows{{"Device", "10 s", "60 s", "15 min", "Memory", "Lanes", "Temp", "Power", "State"}};
    for (const DeviceSnapshot& device : snapshot.devices) {
        if (const WorkerSnapshot* const worker = device.workerOf(session.id)) {
            const bool mining = worker->state == DeviceState::Mining;
            rows.append({device.info.label(), rate(worker->rates.now), rate(worker->rates.minute),
                         rate(worker->rates.quarterHour), formatBytes(device.memoryUsedBytes()),
                         QString::number(worker->facts.lanes), orDash(device.sensors.celsius, formatCelsius),
                         orDash(device.sensors.watts, formatWatts),
                         paint(mining && worker->tuning.running() ? "mining, tuning" : nameOf(worker->state), mining)});
        }
    }
    if (rows.size() > 2) {
        const Rates& total = session.rates;
        rows.append({"Total", rate(total.now), rate(total.minute), rate(total.quarterHour), "", "", "",
                     snapshot.sessions.size() == 1 ? orDash(snapshot.watts(), formatWatts) : ""});
    }
    QStringList lines{alignColumns(rows, 1, 7), shareSummary(session)};
    const QString problem = session.problem();
    const QString source = describe(session.source);
    lines << earningLines(session, snapshot)
          << paint(source + (session.source.practice ? ", which earns nothing" : ""), problem.isEmpty()) + " | up " +
                 formatDuration(session.uptime);
    if (!problem.isEmpty() && problem != source) {
        lines << paint(problem, false);
    }
    return lines.join('\n');
}

} // namespace

QString statusTable(const Snapshot& snapshot, bool colour) {
    QStringList parts;
    for (const SessionSnapshot& session : snapshot.sessions) {
        if (snapshot.sessions.size() > 1) {
            parts << QString("%1 (%2)").arg(printable(session.profile), session.algorithm->name);
        }
        parts << sessionTable(snapshot, session, colour);
    }
    if (snapshot.powerCostPerDay()) {
        parts << "Power: " + describePowerAndProfit(snapshot).join(" | ");
    }
    return (snapshot.pauseReason.isEmpty() ? parts : parts << snapshot.pauseReason).join('\n');
}

} // namespace adit
