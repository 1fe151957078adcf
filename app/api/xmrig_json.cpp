#include "app/api/xmrig_json.h"

#include "engine/sources/json_fields.h"

#include <QCryptographicHash>
#include <QSysInfo>

#include <cmath>

namespace adit {
namespace {

QJsonArray triple(const Rates& rates) {
    return {json::orNull(rates.tenSeconds), json::orNull(rates.minute), json::orNull(rates.quarterHour)};
}

qint64 wholeSeconds(Seconds time) {
    return static_cast<qint64>(time.count());
}

QJsonValue algorithmName(const Snapshot& snapshot) {
    return snapshot.session().algorithm != nullptr ? QJsonValue(snapshot.session().algorithm->name) : QJsonValue();
}

QJsonObject threadOf(const DeviceSnapshot& device) {
    const Sensors& sensors = device.sensors;
    const QJsonObject health{{"temperature", json::orNull(sensors.celsius)},
                             {"power", json::orNull(sensors.watts)},
                             {"clock", json::orNull(sensors.coreMHz)},
                             {"mem_clock", json::orNull(sensors.memoryMHz)},
                             {"fan_speed", sensors.fanPercent ? QJsonArray{*sensors.fanPercent} : QJsonArray{}}};
    return {{"name", device.info.name},
            {"bus_id", device.info.pciBusId.section(':', -2).toLower()},
            {"state", keyOf(device.state)},
            {"hashrate", triple(device.worker().rates)},
            {"health", health}};
}

} // namespace

QJsonObject xmrigSummary(const Snapshot& snapshot, bool readOnly) {
    const ShareTotals& shares = snapshot.session().shares;
    const auto accepted = static_cast<qint64>(shares[Outcome::Accepted]);
    const auto rejected = static_cast<qint64>(shares[Outcome::Rejected]) + static_cast<qint64>(shares[Outcome::Stale]);
    QJsonArray names;
    for (const Algorithm* algorithm : algorithms()) {
        names.append(algorithm->name);
    }
    QJsonArray threads;
    for (const DeviceSnapshot& device : snapshot.devices) {
        if (device.state != DeviceState::Off) {
            threads.append(triple(device.worker().rates));
        }
    }
    const QString rig = QSysInfo::machineHostName();
    return {{"id", QString(QCryptographicHash::hash(rig.toUtf8(), QCryptographicHash::Sha256).left(8).toHex())},
            {"worker_id", rig},
            {"version", ADIT_VERSION},
            {"kind", "miner"},
            {"ua", "adit/" ADIT_VERSION},
            {"algo", algorithmName(snapshot)},
            {"algorithms", names},
            {"uptime", wholeSeconds(snapshot.uptime)},
            {"paused", snapshot.state != Snapshot::State::Running},
            {"restricted", readOnly},
            {"donate_level", 0},
            {"hashrate", QJsonObject{{"total", triple(snapshot.session().rates)},
                                     {"highest", json::orNull(snapshot.session().highestRate)},
                                     {"threads", threads}}},
            {"results", QJsonObject{{"diff_current", snapshot.session().difficulty},
                                    {"shares_good", accepted},
                                    {"shares_total", accepted + rejected},
                                    {"avg_time", accepted > 0 ? wholeSeconds(snapshot.uptime) / accepted : 0},
                                    {"hashes_total", std::round(shares.creditedHashes)},
                                    {"best", QJsonArray{shares.bestDifficulty}}}},
            {"connection", QJsonObject{{"pool", snapshot.session().source.name},
                                       {"wallet", snapshot.session().source.payee},
                                       {"ip", QJsonValue()},
                                       {"uptime", wholeSeconds(snapshot.session().source.connectedFor)},
                                       {"ping", wholeSeconds(1000 * shares.latency.value_or(0s))},
                                       {"failures", static_cast<qint64>(snapshot.session().source.failures)},
                                       {"tls", snapshot.session().source.tls ? QJsonValue("TLS") : QJsonValue()},
                                       {"diff", snapshot.session().difficulty},
                                       {"accepted", accepted},
                                       {"rejected", rejected}}}};
}

QJsonArray xmrigBackends(const Snapshot& snapshot) {
    QJsonArray backends;
    for (const bool gpu : {false, true}) {
        Rates total;
        QJsonArray threads;
        for (const DeviceSnapshot& device : snapshot.devices) {
            if (device.info.isGpu == gpu && device.state != DeviceState::Off) {
                total += device.worker().rates;
                threads.append(threadOf(device));
            }
        }
        backends.append(QJsonObject{{"type", gpu ? "cuda" : "cpu"},
                                    {"enabled", !threads.isEmpty()},
                                    {"algo", algorithmName(snapshot)},
                                    {"hashrate", triple(total)},
                                    {"threads", threads}});
    }
    return backends;
}

} // namespace adit
