#pragma once

#include "engine/settings/settings.h"
#include "engine/sources/failover.h"
#include "engine/stats/share_ledger.h"
#include "engine/stats/totals_store.h"
#include "engine/supervision/device_state.h"

namespace adit {

QString describe(const SourceStatus& source);
QString describeTightening();

// One coin being mined.
struct SessionSnapshot {
    u64 id = 0;
    QString profile; // its name
    QString account; // as in Profile
    QString worker;
    QString failure; // why it ended by itself
    const Algorithm* algorithm = nullptr;
    SourceStatus source;
    double difficulty = 0;
    double hashesPerShare = 0;
    std::optional<double> hashesPerBlock; // that it takes on average; nothing on Practice
    std::optional<double> blockReward;    // in coins
    double coinPrice = 0;
    double feePercent = 0;
    Seconds uptime{};
    ShareTotals shares;

    // Of all its workers.
    Rates rates;
    std::optional<double> highestRate; // over 10 s
    double hashes = 0;
    bool tightened = false;

    // What the pool has credited, as a rate, and the range that luck alone would put it in 19 times out of 20.
    struct Credit {
        double rate = 0;
        double low = 0;
        double high = 0;
    };
    [[nodiscard]] Credit credit() const;

    // Estimates for this rate, from the newest job alone and before a pool's fee.
    [[nodiscard]] std::optional<Seconds> timeToBlock(double rate) const;
    [[nodiscard]] std::optional<double> coinsPerDay(double rate) const;
    // At its steady rate, after the pool's fee, and only if the user has given a price.
    [[nodiscard]] std::optional<double> revenuePerDay() const;
    // Steadier than the rate of the moment, once a minute has passed.
    [[nodiscard]] double steadyRate() const { return rates.now > 0 ? rates.minute.value_or(rates.now) : 0; }

    // Why accepted work cannot be expected of its pools.
    [[nodiscard]] QString problem() const;
};

// All that the window, the console and the API know. A plain value.
struct Snapshot {
    enum class State { Discovering, Stopped, Running, Paused, Stopping };

    State state = State::Discovering;
    QString failure;       // why the last run ended by itself, or did not start
    bool badInput = false; // whether that was down to the settings
    QString pauseReason;
    bool pausedByUser = false;
    QString gpuProblem;
    bool gpuUnavailable = false; // as in Hardware
    bool awaitingGpus = false;   // whether a session wants them
    std::vector<DeviceSnapshot> devices;

    // Of the current run or, once stopped, the last. A run lasts while any of its sessions does.
    u64 run = 0;
    std::vector<SessionSnapshot> sessions;
    Seconds uptime{};
    double kilowattHours = 0;
    bool benchmark = false;
    PowerPrice price;

    std::map<QString, TotalsByPeriod> totals; // by account
    [[nodiscard]] TotalsByPeriod totalsOf(const QString& account) const;

    // The first, or an empty one.
    [[nodiscard]] const SessionSnapshot& session() const;

    [[nodiscard]] bool active() const { return state == State::Running || state == State::Paused; }
    [[nodiscard]] std::optional<double> watts() const;
    [[nodiscard]] std::optional<double> powerCostPerDay() const;
    // Known only if the power's cost and every paid coin's revenue are.
    [[nodiscard]] std::optional<double> profitPerDay() const;
    // The GPUs' problem, and what Adit does about it.
    [[nodiscard]] QString describeGpuProblem() const;
    // For runs that cannot wait: throws an Error if it awaits GPUs and has none.
    void requireGpus() const;

    // Why accepted work cannot be expected of every session and every chosen device. Nothing if it can, or if mining
    // is paused on purpose.
    [[nodiscard]] QString healthProblem() const;
    [[nodiscard]] bool healthy() const { return healthProblem().isEmpty(); }
};

} // namespace adit
