#include "engine/bench/report.h"

#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/sources/json_fields.h"
#include "engine/stats/spread.h"

#include <QJsonArray>

namespace adit {
namespace {

QString percent(double fraction, int decimals = 1) {
    return QLocale().toString(100 * fraction, 'f', decimals) + '%';
}

QJsonObject resultJson(const BenchResult& result) {
    const double rate = medianOf(result.rates);
    const SearchFacts& facts = result.facts;
    QJsonArray rounds;
    std::ranges::for_each(result.rates, [&rounds](double round) { rounds.append(round); });
    return {{"algorithm", result.algorithm},
            {"device", result.device.id},
            {"device_name", result.device.name},
            {"kind", nameOf(result.kind)},
            {"version_rolling", result.versionRolling},
            {"hashes_per_second", rate},
            {"spread", spreadOf(result.rates)},
            {"rounds", rounds},
            {"idle_fraction", result.idleFraction},
            {"longest_job_delay_seconds", result.longestJobDelay.count()},
            {"shares_accepted", static_cast<qint64>(result.accepted)},
            {"shares_rejected", static_cast<qint64>(result.rejected)},
            {"watts", json::orNull(result.watts)},
            {"hashes_per_joule", result.watts ? QJsonValue(rate / *result.watts) : QJsonValue()},
            {"utilisation_percent", json::orNull(result.busyPercent)},
            {"memory_bytes_per_second", rate * facts.trafficPerHash},
            {"memory_bytes", static_cast<qint64>(facts.memoryBytes)},
            {"lanes", static_cast<qint64>(facts.lanes)},
            {"batch", static_cast<qint64>(facts.batch)},
            {"block_threads", static_cast<qint64>(facts.blockThreads)},
            {"registers", static_cast<qint64>(facts.kernel.registers)},
            {"register_cap", static_cast<qint64>(facts.registerCap)},
            {"spilled_bytes", static_cast<qint64>(facts.kernel.spilledBytes)},
            {"sms", static_cast<qint64>(facts.processors)},
            {"threads", static_cast<qint64>(facts.cpuThreads)},
            {"variant", facts.variant.toJson()},
            {"occupancy", facts.occupancy}};
}

} // namespace

std::optional<Comparison> compare(const BenchResult& result, const QJsonObject& baseline) {
    for (const QJsonValue saved : baseline["results"].toArray()) {
        const double savedRate = saved["hashes_per_second"].toDouble();
        if (saved["algorithm"] != QJsonValue(result.algorithm) || saved["device"] != QJsonValue(result.device.id) ||
            saved["kind"] != QJsonValue(nameOf(result.kind)) || savedRate <= 0) {
            continue;
        }
        std::vector<double> savedRounds;
        for (const QJsonValue round : saved["rounds"].toArray()) {
            savedRounds.push_back(round.toDouble());
        }
        // With fewer than three rounds on a side, the noise is unknown.
        const double change = medianOf(result.rates) / savedRate - 1;
        return Comparison{change, std::min(savedRounds.size(), result.rates.size()) >= 3 &&
                                      std::abs(change) > noiseBetween(savedRounds, result.rates)};
    }
    return std::nullopt;
}

QJsonObject benchReport(const std::vector<BenchResult>& results, const QJsonObject& baseline) {
    QJsonArray entries;
    for (const BenchResult& result : results) {
        QJsonObject entry = resultJson(result);
        if (const std::optional<Comparison> comparison = compare(result, baseline)) {
            entry["baseline"] = QJsonObject{{"change", comparison->change}, {"real", comparison->real}};
        }
        entries.append(entry);
    }
    return {{"format", 1}, {"version", ADIT_VERSION}, {"results", entries}};
}

std::vector<std::pair<QString, QString>> describe(const BenchResult& result, const QJsonObject& baseline) {
    const double rate = medianOf(result.rates);
    const SearchFacts& facts = result.facts;
    std::vector<std::pair<QString, QString>> lines{
        {Text::tr("Rate"), Text::tr("%1 ± %2, the median of %3 rounds")
                               .arg(formatRate(rate), percent(spreadOf(result.rates), 2))
                               .arg(result.rates.size())},
        {Text::tr("Idle"), percent(result.idleFraction, 2)},
        {Text::tr("Lanes"), QLocale().toString(facts.lanes)}};
    if (facts.processors != 0 && facts.processors != result.device.processors) {
        lines.emplace_back(Text::tr("SMs"), Text::tr("%1 of %2").arg(facts.processors).arg(result.device.processors));
    }
    if (result.watts) {
        lines.emplace_back(Text::tr("Power"),
                           formatWatts(*result.watts) + ", " + formatEfficiency(rate / *result.watts));
    }
    if (result.busyPercent) {
        lines.emplace_back(Text::tr("Utilisation"), percent(*result.busyPercent / 100, 0));
    }
    if (result.device.isGpu) {
        lines.emplace_back(Text::tr("Memory traffic"), formatQuantity(rate * facts.trafficPerHash, "B/s"));
        lines.emplace_back(
            Text::tr("Registers"),
            Text::tr("%1 a thread, occupancy %2").arg(facts.kernel.registers).arg(percent(facts.occupancy)));
    }
    if (const std::optional<Comparison> comparison = compare(result, baseline)) {
        lines.emplace_back(Text::tr("Against the baseline"),
                           (comparison->real ? Text::tr("%1, a real difference") : Text::tr("%1, which may be noise"))
                               .arg((comparison->change >= 0 ? "+" : "") + percent(comparison->change)));
    } else if (!baseline.isEmpty()) {
        lines.emplace_back(Text::tr("Against the baseline"),
                           Text::tr("it has no run of this algorithm, device and kind"));
    }
    return lines;
}

QJsonObject readBaseline(const QString& path) {
    QJsonObject report = readJsonFile(path, 4 << 20);
    if (!report["results"].isArray()) {
        throw InputError(Text::tr("%1 is not a saved benchmark").arg(path));
    }
    return report;
}

} // namespace adit
