#pragma once

#include "engine/mining/snapshot.h"

// A snapshot in words, alike for the window, the console and the status page.
namespace adit {

// The one answer to "am I being paid?". Earning and Attention are healthy, and the others are not.
struct Headline {
    enum class Level { Idle, Earning, Attention, Trouble };

    Level level = Level::Idle;
    QString state;
    QString reason{};
};
Headline headlineOf(const Snapshot& snapshot);

QString nameOf(PoolStatus::State state);

// Such as "0.787 QTC a day before fees". None where the job does not tell.
QStringList describeEstimates(const SessionSnapshot& session, const Snapshot& snapshot);
// Such as "0.0120 QTC today". None while no coins have been counted.
QStringList describeEarned(const TotalsByPeriod& totals, const QString& ticker);
// The power, its cost and the profit, as far as they are known.
QStringList describePowerAndProfit(const Snapshot& snapshot);

QString formatMoney(double amount, const QString& currency);

} // namespace adit
