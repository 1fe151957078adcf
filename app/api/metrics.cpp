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

} // namespace

QString prometheusMetrics(const Snapshot& snapshot) {
    Exposition out;
    const QString algorithm =
        label("algorithm", snapshot.session().algorithm != nullptr ? snapshot.session().algorithm->name : "");
    out.metric("info", "Always 1; the labels say what is mined, where, and for whom.");
    out.sample(1, {label("version", ADIT_VERSION), algorithm, label("pool", snapshot.session().source.name),
                   label("wallet", snapshot.session().source.payee)});
    out.single("healthy", "1 if the health check passes.", snapshot.healthy());
    out.single("paused", "1 if mining is paused by the user or a rule.", snapshot.state == Snapshot::State::Paused);
    out.single("uptime_seconds", "Time since mining was started.", snapshot.uptime.count());
    out.single("pool_connected", "1 while a pool or node gives work.",
               snapshot.active() && snapshot.session().source.state == SourceStatus::State::Connected);
    out.single("pool_failures_total", "Connections that failed or ended.", snapshot.session().source.failures);
    out.single("share_difficulty", "Of the newest job, in the pool's unit.", snapshot.session().difficulty);
    out.single("credited_hashes_total", "Hashes that the accepted shares stand for.",
               snapshot.session().shares.creditedHashes);
    out.single("blocks_total", "Blocks found.", snapshot.session().shares.blocks);
    out.metric("shares_total", "Shares found, by how they ended.");
    for (const Outcome outcome : kOutcomes) {
        out.sample(snapshot.session().shares[outcome], {label("outcome", keyOf(outcome))});
    }

    const auto perDevice = [&](const QString& name, const QString& help, const auto& valueOf) {
        out.metric(name, help);
        for (const DeviceSnapshot& device : snapshot.devices) {
            if (device.state != DeviceState::Off) {
                out.sample(valueOf(device),
                           {label("device", device.info.id), label("name", device.info.name), algorithm});
            }
        }
    };
    using Device = const DeviceSnapshot&;
    perDevice("hashes_total", "Hashes computed.", [](Device d) { return d.worker().hashes; });
    perDevice("hashes_per_second", "Over the last 10 seconds.", [](Device d) { return d.worker().rates.now; });
    perDevice("device_mining", "1 while the device is hashing.",
              [](Device d) { return d.state == DeviceState::Mining; });
    perDevice("device_lanes", "Hashes in progress.", [](Device d) { return d.worker().facts.lanes; });
    perDevice("device_memory_used_bytes", "Memory in use on the device.", [](Device d) { return d.memoryUsedBytes(); });
    perDevice("device_temperature_celsius", "Of the GPU's core.", [](Device d) { return d.sensors.celsius; });
    perDevice("device_power_watts", "Drawn by the card.", [](Device d) { return d.sensors.watts; });
    return out.text();
}

} // namespace adit
