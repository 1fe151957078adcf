#include "app/api/metrics.h"

namespace adit {
namespace {

QString label(const char* name, QString value) {
    return QString("%1=\"%2\"").arg(name, value.replace('\\', R"(\\)").replace('"', R"(\")").replace('\n', R"(\n)"));
}

class Exposition {
public:
    // Starts a metric. One whose name ends in _total is a counter.
    void metric(const QString& name, const QString& help) {
        name_ = "adit_" + name;
        text_ +=
            QString("# HELP %1 %2\n# TYPE %1 %3\n").arg(name_, help, name.endsWith("_total") ? "counter" : "gauge");
    }
    void sample(std::optional<double> value, const QStringList& labels = {}) {
        if (value) {
            text_ += name_ + (labels.isEmpty() ? "" : '{' + labels.join(',') + '}') + ' ' +
                     QString::number(*value, 'g', 15) + '\n';
        }
    }
    void single(const QString& name, const QString& help, std::optional<double> value) {
        metric(name, help);
        sample(value);
    }
    [[nodiscard]] const QString& text() const { return text_; }

private:
    QString name_;
    QString text_;
};

QString algorithmLabel(const SessionSnapshot& session) {
    return label("algorithm", session.algorithm != nullptr ? session.algorithm->name : "");
}

// With one coin, a series needs no label to say which.
QStringList coinLabels(const Snapshot& snapshot, const SessionSnapshot& session) {
    return snapshot.sessions.size() > 1 ? QStringList{algorithmLabel(session), label("profile", session.profile)}
                                        : QStringList();
}

void addCoins(Exposition& out, const Snapshot& snapshot) {
    using Coin = const SessionSnapshot&;
    const auto perCoin = [&](const QString& name, const QString& help,
                             const std::function<std::optional<double>(Coin)>& valueOf) {
        out.metric(name, help);
        for (Coin session : snapshot.sessions) {
            out.sample(valueOf(session), coinLabels(snapshot, session));
        }
    };
    perCoin("pool_connected", "1 while a pool or node gives work.",
            [&](Coin c) { return snapshot.active() && c.source.state == SourceStatus::State::Connected; });
    perCoin("pool_failures_total", "Connections that failed or ended.", [](Coin c) { return c.source.failures; });
    perCoin("share_difficulty", "Of the newest job, in the pool's unit.", [](Coin c) { return c.difficulty; });
    perCoin("best_share_difficulty", "Of the best accepted share.", [](Coin c) { return c.shares.bestDifficulty; });
    perCoin("credited_hashes_total", "Hashes that the accepted shares stand for.",
            [](Coin c) { return c.shares.creditedHashes; });
    perCoin("blocks_total", "Blocks found.", [](Coin c) { return c.shares.blocks; });
    perCoin("expected_coins_per_day", "An estimate from the rate and the job, before the pool's fee.",
            [](Coin c) { return c.coinsPerDay(c.rates.now); });
    perCoin("earned_coins_total", "An estimate of what the accepted shares are worth, before the pool's fee.",
            [](Coin c) { return c.blockReward ? std::optional(c.shares.earnedCoins) : std::nullopt; });
    out.metric("shares_total", "Shares found, by how they ended.");
    for (Coin session : snapshot.sessions) {
        for (const Outcome outcome : kOutcomes) {
            out.sample(session.shares[outcome],
                       QStringList(label("outcome", keyOf(outcome))) + coinLabels(snapshot, session));
        }
    }
    out.metric("pool_in_use", "1 for the pool or node that is being mined, and 0 for the others in the list.");
    for (Coin session : snapshot.sessions) {
        int place = 0;
        for (const PoolStatus& pool : session.source.pools) {
            out.sample(snapshot.active() && pool.state == PoolStatus::State::InUse,
                       QStringList{label("pool", pool.name), label("place", QString::number(++place))} +
                           coinLabels(snapshot, session));
        }
    }
}

void addDevices(Exposition& out, const Snapshot& snapshot) {
    using Worker = const WorkerSnapshot&;
    using Device = const DeviceSnapshot&;
    // A sensor is read once for each device, so that its sum is right.
    const auto add = [&](const QString& name, const QString& help,
                         const std::function<std::optional<double>(Device, Worker)>& valueOf, bool sensor = false) {
        out.metric(name, help);
        for (Device device : snapshot.devices) {
            for (const SessionSnapshot& session : snapshot.sessions) {
                if (const WorkerSnapshot* const worker = device.workerOf(session.id);
                    worker != nullptr && (!sensor || worker == &device.worker())) {
                    out.sample(valueOf(device, *worker),
                               QStringList{label("device", device.info.id), label("name", device.info.name),
                                           algorithmLabel(session)} +
                                   coinLabels(snapshot, session).mid(1));
                }
            }
        }
    };
    add("hashes_total", "Hashes computed.", [](Device, Worker w) { return w.hashes; });
    add("hashes_per_second", "Over the last 10 seconds.", [](Device, Worker w) { return w.rates.now; });
    add("device_mining", "1 while the device is hashing.",
        [](Device, Worker w) { return w.state == DeviceState::Mining; });
    add("device_lanes", "Hashes in progress.", [](Device, Worker w) { return w.facts.lanes; });
    add(
        "device_memory_used_bytes", "Memory in use on the device.",
        [](Device d, Worker) { return d.memoryUsedBytes(); }, true);
    add(
        "device_temperature_celsius", "Of the GPU's core.", [](Device d, Worker) { return d.sensors.celsius; }, true);
    add(
        "device_power_watts", "Drawn by the card.", [](Device d, Worker) { return d.sensors.watts; }, true);
}

} // namespace

QString prometheusMetrics(const Snapshot& snapshot) {
    Exposition out;
    out.metric("info", "Always 1; the labels say what is mined, where, and for whom.");
    for (const SessionSnapshot& session :
         snapshot.sessions.empty() ? std::vector<SessionSnapshot>(1) : snapshot.sessions) {
        out.sample(1, QStringList{label("version", ADIT_VERSION), algorithmLabel(session),
                                  label("pool", session.source.name), label("wallet", session.source.payee)} +
                          coinLabels(snapshot, session).mid(1));
    }
    out.single("healthy", "1 if the health check passes.", snapshot.healthy());
    out.single("paused", "1 if mining is paused by the user or a rule.", snapshot.state == Snapshot::State::Paused);
    out.single("uptime_seconds", "Time since mining was started.", snapshot.uptime.count());
    addCoins(out, snapshot);
    addDevices(out, snapshot);
    return out.text();
}

} // namespace adit
