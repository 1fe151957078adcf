#include "engine/mining/snapshot.h"

#include "engine/base/text.h"

#include <cmath>

namespace adit {

QString describe(const SourceStatus& source) {
    const QString place = withPayee(source.name, source.payee);
    switch (source.state) {
    case SourceStatus::State::Connecting:
        return Text::tr("Connecting to %1").arg(place);
    case SourceStatus::State::Connected:
        return (source.onBackup ? Text::tr("Connected to the backup %1") : Text::tr("Connected to %1")).arg(place);
    case SourceStatus::State::Waiting:
    case SourceStatus::State::Failed:
        break;
    }
    const QString line = Text::tr("No work from %1: %2").arg(source.name, source.problem);
    return source.retryIn > 0s ? line + ' ' + Text::tr("(next try in %1)").arg(formatDuration(source.retryIn)) : line;
}

QString describeTightening() {
    return Text::tr("The pool's difficulty is too low for this rate, so Adit sends only the best shares. Raise it in "
                    "the pool's settings, or you are paid too little.");
}

SessionSnapshot::Credit SessionSnapshot::credit() const {
    if (uptime <= 0s || algorithm == nullptr) {
        return {};
    }
    // The number of shares is Poisson, so its variance is its mean.
    const u64 accepted = shares[Outcome::Accepted];
    const double perShare = accepted > 0 ? shares.creditedHashes / static_cast<double>(accepted) : hashesPerShare;
    const double expected = hashes * algorithm->usefulFraction;
    const double margin = 2 * std::sqrt(expected * perShare);
    return {shares.creditedHashes / uptime.count(), std::max(expected - margin, 0.0) / uptime.count(),
            (expected + margin) / uptime.count()};
}

std::optional<Seconds> SessionSnapshot::timeToBlock(double rate) const {
    return hashesPerBlock && rate > 0 ? std::optional(Seconds(*hashesPerBlock / (rate * algorithm->usefulFraction)))
                                      : std::nullopt;
}

std::optional<double> SessionSnapshot::coinsPerDay(double rate) const {
    const std::optional<Seconds> perBlock = timeToBlock(rate);
    return blockReward && hashesPerBlock ? std::optional(perBlock ? *blockReward * (24h / *perBlock) : 0)
                                         : std::nullopt;
}

std::optional<double> SessionSnapshot::revenuePerDay() const {
    const std::optional<double> coins = coinsPerDay(steadyRate());
    return coins && coinPrice > 0 ? std::optional(*coins * coinPrice * (source.solo ? 1 : 1 - feePercent / 100))
                                  : std::nullopt;
}

QString SessionSnapshot::problem() const {
    return !failure.isEmpty()                               ? failure
           : source.state != SourceStatus::State::Connected ? describe(source)
                                                            : source.trouble;
}

const SessionSnapshot& Snapshot::session() const {
    static const SessionSnapshot kNone;
    return sessions.empty() ? kNone : sessions.front();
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

TotalsByPeriod Snapshot::totalsOf(const QString& account) const {
    const auto found = totals.find(account);
    return found != totals.end() ? found->second : TotalsByPeriod();
}

std::optional<double> Snapshot::powerCostPerDay() const {
    const std::optional<double> power = watts();
    return power && price.perKwh > 0 ? std::optional(*power * 24 / 1000 * price.perKwh) : std::nullopt;
}

std::optional<double> Snapshot::profitPerDay() const {
    std::optional<double> revenue;
    for (const SessionSnapshot& each : sessions) {
        if (const std::optional<double> more = each.revenuePerDay()) {
            revenue = revenue.value_or(0) + *more;
        } else if (!each.source.practice) {
            return std::nullopt;
        }
    }
    const std::optional<double> cost = powerCostPerDay();
    return revenue && cost ? std::optional(*revenue - *cost) : std::nullopt;
}

QString Snapshot::describeGpuProblem() const {
    if (gpuProblem.isEmpty() || std::ranges::any_of(devices, [](const DeviceSnapshot& d) { return d.info.isGpu; })) {
        return gpuProblem;
    }
    return (gpuUnavailable ? Text::tr("%1 Adit waits for a GPU, and mines on the CPU only if you choose it.")
                           : Text::tr("%1 Adit mines on the CPU."))
        .arg(gpuProblem);
}

void Snapshot::requireGpus() const {
    if (awaitingGpus && std::ranges::all_of(devices, [](const DeviceSnapshot& d) { return d.workers.empty(); })) {
        throw Error(gpuProblem);
    }
}

QString Snapshot::healthProblem() const {
    if (state == State::Paused) {
        return {};
    }
    if (state != State::Running) {
        return failure.isEmpty() ? Text::tr("Not mining") : failure;
    }
    if (awaitingGpus) {
        return describeGpuProblem();
    }
    for (const SessionSnapshot& each : sessions) {
        if (QString problem = each.problem(); !problem.isEmpty()) {
            return problem;
        }
    }
    for (const DeviceSnapshot& device : devices) {
        for (const WorkerSnapshot& worker : device.workers) {
            // The heat limit is a rule.
            if (worker.state != DeviceState::Mining &&
                (worker.state != DeviceState::Cooling || !device.problem.isEmpty())) {
                return device.info.label() + ": " + (device.problem.isEmpty() ? nameOf(worker.state) : device.problem);
            }
        }
    }
    return {};
}

} // namespace adit
