#pragma once

#include "engine/mining/worker_link.h"
#include "engine/sources/failover.h"
#include "engine/stats/rate_meter.h"
#include "engine/stats/share_ledger.h"

namespace adit {

enum class DeviceState { Off, Starting, Mining, Waiting, Paused, Cooling, Recovering, NotResponding, Failed };

// For people, and for programs.
QString nameOf(DeviceState state);
const char* keyOf(DeviceState state);

QString describe(const SourceStatus& source);
QString describeTightening();

struct DeviceSnapshot {
    DeviceInfo info;
    DeviceState state = DeviceState::Off;
    QString problem;
    Rates rates;
    double recentRate = 0; // over two seconds, for charts
    double hashes = 0;     // in this run
    Sensors sensors;
    WorkerStatus work; // empty while no worker runs

    // Of the card or, for the CPU, of Adit's arenas.
    [[nodiscard]] double memoryUsedBytes() const {
        return sensors.memoryUsedBytes.value_or(static_cast<double>(work.facts.memoryBytes));
    }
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
    std::vector<DeviceSnapshot> devices;

    // Of the current run or, once stopped, the last.
    u64 run = 0;
    const Algorithm* algorithm = nullptr;
    SourceStatus source;
    double difficulty = 0;
    double hashesPerShare = 0;
    Seconds uptime{};
    ShareTotals shares;
    std::optional<double> highestRate; // over 10 s
    double kilowattHours = 0;

    [[nodiscard]] bool active() const { return state == State::Running || state == State::Paused; }
    [[nodiscard]] Rates rates() const;
    [[nodiscard]] double hashes() const;
    [[nodiscard]] std::optional<double> watts() const;
    [[nodiscard]] bool tightened() const;
    // Whether it does what it was told: paused on purpose, or connected with every device in use hashing.
    [[nodiscard]] bool healthy() const;

    // What the pool has credited, as a rate, and the range that luck alone would put it in 19 times out of 20.
    struct Credit {
        double rate = 0;
        double low = 0;
        double high = 0;
    };
    [[nodiscard]] Credit credit() const;
};

} // namespace adit
