#include "engine/mining/snapshot.h"

#include "engine/base/text.h"

#include <cmath>

namespace adit {

const char* keyOf(DeviceState state) {
    constexpr std::array kNames{
        QT_TRANSLATE_NOOP("adit::Text", "off"),        QT_TRANSLATE_NOOP("adit::Text", "starting"),
        QT_TRANSLATE_NOOP("adit::Text", "mining"),     QT_TRANSLATE_NOOP("adit::Text", "waiting for work"),
        QT_TRANSLATE_NOOP("adit::Text", "paused"),     QT_TRANSLATE_NOOP("adit::Text", "cooling down"),
        QT_TRANSLATE_NOOP("adit::Text", "recovering"), QT_TRANSLATE_NOOP("adit::Text", "not responding"),
        QT_TRANSLATE_NOOP("adit::Text", "failed")};
    return kNames.at(static_cast<std::size_t>(state));
}

QString nameOf(DeviceState state) {
    return Text::tr(keyOf(state));
}

QString describe(const SourceStatus& source) {
    switch (source.state) {
    case SourceStatus::State::Connecting:
        return Text::tr("Connecting to %1").arg(source.name);
    case SourceStatus::State::Connected:
        return (source.onBackup ? Text::tr("Connected to the backup %1") : Text::tr("Connected to %1"))
            .arg(source.name);
    case SourceStatus::State::Waiting:
    case SourceStatus::State::Failed:
        break;
    }
    const QString line = Text::tr("No work from %1: %2").arg(source.name, source.problem);
    return source.retryIn > 0s ? line + ' ' + Text::tr("(next try in %1)").arg(formatDuration(source.retryIn)) : line;
}

QString describeTightening() {
    return Text::tr("The difficulty is too low for this rate, so only the best shares are sent. Raise it at "
                    "the pool, or it will credit too little.");
}

Rates Snapshot::rates() const {
    Rates total;
    for (const DeviceSnapshot& device : devices) {
        total += device.rates;
    }
    return total;
}

double Snapshot::hashes() const {
    double total = 0;
    for (const DeviceSnapshot& device : devices) {
        total += device.hashes;
    }
    return total;
}

std::optional<double> Snapshot::watts() const {
    std::optional<double> total;
    for (const DeviceSnapshot& device : devices) {
        if (device.state != DeviceState::Off && device.sensors.watts) {
            total = total.value_or(0) + *device.sensors.watts;
        }
    }
    return total;
}

bool Snapshot::tightened() const {
    return std::ranges::any_of(devices, [](const DeviceSnapshot& device) { return device.work.tightened; });
}

bool Snapshot::healthy() const {
    const bool devicesWork = std::ranges::all_of(devices, [](const DeviceSnapshot& device) {
        return device.state == DeviceState::Off || device.state == DeviceState::Mining;
    });
    return state == Snapshot::State::Paused ||
           (active() && devicesWork && source.state == SourceStatus::State::Connected);
}

Snapshot::Credit Snapshot::credit() const {
    if (uptime <= 0s || algorithm == nullptr) {
        return {};
    }
    // The number of shares is Poisson, so its variance is its mean.
    const u64 accepted = shares[Outcome::Accepted];
    const double perShare = accepted > 0 ? shares.creditedHashes / static_cast<double>(accepted) : hashesPerShare;
    const double expected = hashes() * algorithm->usefulFraction;
    const double margin = 2 * std::sqrt(expected * perShare);
    return {shares.creditedHashes / uptime.count(), std::max(expected - margin, 0.0) / uptime.count(),
            (expected + margin) / uptime.count()};
}

} // namespace adit
