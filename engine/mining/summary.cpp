#include "engine/mining/summary.h"

#include "engine/base/text.h"

#include <QLocale>

#include <cmath>

namespace adit {
namespace {

using Level = Headline::Level;

Headline troubleHeadline(const Snapshot& snapshot, const QString& problem) {
    bool starting = !snapshot.awaitingGpus;
    for (const SessionSnapshot& session : snapshot.sessions) {
        const SourceStatus& source = session.source;
        if (!session.failure.isEmpty()) {
            return {Level::Trouble, Text::tr("%1 has stopped").arg(session.profile), problem};
        }
        if (source.state == SourceStatus::State::Connecting && source.failures == 0) {
            continue;
        }
        if (source.state != SourceStatus::State::Connected) {
            return {Level::Trouble, Text::tr("No work for %1").arg(session.profile), problem};
        }
        if (!source.trouble.isEmpty()) {
            return {Level::Trouble, source.solo ? Text::tr("Blocks are not accepted") : Text::tr("Shares are refused"),
                    problem};
        }
    }
    for (const DeviceSnapshot& device : snapshot.devices) {
        starting &= device.problem.isEmpty() && device.state <= DeviceState::Cooling;
    }
    return {starting ? Level::Idle : Level::Trouble,
            starting ? Text::tr("Starting…") : Text::tr("A device needs attention"), problem};
}

Headline healthyHeadline(const Snapshot& snapshot) {
    QStringList coins;
    QStringList unproven;
    for (const SessionSnapshot& session : snapshot.sessions) {
        const ShareTotals& shares = session.shares;
        if (session.source.practice) {
            continue;
        }
        if (shares[Outcome::Accepted] == 0 && shares[Outcome::Rejected] > 0) {
            return {Level::Attention, Text::tr("No share is accepted yet"),
                    Text::tr("%1 has refused every share so far.").arg(session.source.name)};
        }
        if (session.source.onBackup) {
            return {Level::Attention, Text::tr("Earning on a backup"),
                    (describe(session.source) + ". " + session.source.problem).trimmed()};
        }
        coins << session.profile;
        unproven << (shares[Outcome::Accepted] == 0 && !session.source.solo ? QStringList(session.source.name)
                                                                            : QStringList());
    }
    for (const DeviceSnapshot& device : snapshot.devices) {
        if (device.state == DeviceState::Cooling) {
            return {Level::Attention, Text::tr("%1 rests until it has cooled").arg(device.info.label()),
                    Text::tr("It reached the heat limit.")};
        }
    }
    if (coins.isEmpty()) {
        return snapshot.benchmark
                   ? Headline{Level::Attention, Text::tr("Running a benchmark"), Text::tr("It earns nothing.")}
                   : Headline{Level::Attention, Text::tr("Practising"),
                              Text::tr("Practice earns nothing. To be paid, enter a pool and your wallet.")};
    }
    const QString all = QLocale().createSeparatedList(coins);
    if (!unproven.isEmpty()) {
        return {Level::Earning, Text::tr("Mining %1").arg(all),
                Text::tr("Waiting for %1 to accept the first share.").arg(unproven.first())};
    }
    const bool solo = std::ranges::all_of(snapshot.sessions, [](const auto& each) { return each.source.solo; });
    return {Level::Earning, (solo ? Text::tr("Mining %1") : Text::tr("Earning %1")).arg(all),
            solo ? Text::tr("Mining alone pays only when you find a block.") : Text::tr("Shares are being accepted.")};
}

} // namespace

Headline headlineOf(const Snapshot& snapshot) {
    if (snapshot.state == Snapshot::State::Paused) {
        return {Level::Attention, snapshot.pauseReason, Text::tr("Nothing is earned meanwhile.")};
    }
    if (!snapshot.active()) {
        return {snapshot.failure.isEmpty() ? Level::Idle : Level::Trouble,
                snapshot.state == Snapshot::State::Stopping ? Text::tr("Stopping…") : Text::tr("Not mining"),
                snapshot.failure};
    }
    const QString problem = snapshot.healthProblem();
    return problem.isEmpty() ? healthyHeadline(snapshot) : troubleHeadline(snapshot, problem);
}

QString nameOf(PoolStatus::State state) {
    return QStringList{Text::tr("not needed"), Text::tr("connecting"),           Text::tr("ready"),
                       Text::tr("in use"),     Text::tr("waiting to try again"), Text::tr("set aside"),
                       Text::tr("given up")}
        .at(static_cast<int>(state));
}

QStringList describeEstimates(const SessionSnapshot& session, const Snapshot& snapshot) {
    QStringList parts;
    if (const std::optional<double> coins = session.coinsPerDay(session.steadyRate())) {
        parts << Text::tr("%1 a day before fees").arg(formatCoins(*coins, session.algorithm->ticker));
    }
    if (const std::optional<double> revenue = session.revenuePerDay()) {
        parts << Text::tr("%1 a day after fees").arg(formatMoney(*revenue, snapshot.price.currency));
    }
    if (const std::optional<Seconds> wait = session.timeToBlock(session.steadyRate()); wait && session.source.solo) {
        parts << Text::tr("a block every %1").arg(formatDuration(*wait));
    }
    return parts;
}

QStringList describeEarned(const TotalsByPeriod& totals, const QString& ticker) {
    if (totals.ever.coins == 0) {
        return {};
    }
    return {Text::tr("%1 today").arg(formatCoins(totals.today.coins, ticker)),
            Text::tr("%1 in 7 days").arg(formatCoins(totals.week.coins, ticker))};
}

QStringList describePowerAndProfit(const Snapshot& snapshot) {
    QStringList parts;
    if (const std::optional<double> watts = snapshot.watts()) {
        const std::optional<double> cost = snapshot.powerCostPerDay();
        parts
            << (cost ? Text::tr("%1 for %2 a day").arg(formatWatts(*watts), formatMoney(*cost, snapshot.price.currency))
                     : formatWatts(*watts));
    }
    if (const std::optional<double> profit = snapshot.profitPerDay()) {
        const bool unmetered = std::ranges::any_of(snapshot.devices, [](const DeviceSnapshot& device) {
            return device.state == DeviceState::Mining && !device.sensors.watts;
        });
        parts << (unmetered ? Text::tr("Estimated profit: %1 a day, before unmeasured power")
                            : Text::tr("Estimated profit: %1 a day"))
                     .arg(formatMoney(*profit, snapshot.price.currency));
    }
    return parts;
}

QString formatMoney(double amount, const QString& currency) {
    const int decimals = amount != 0 && std::abs(amount) < 0.1 ? 4 : 2;
    return (QLocale().toString(amount, 'f', decimals) + ' ' + printable(currency)).trimmed();
}

} // namespace adit
