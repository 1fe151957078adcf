#pragma once

#include "engine/base/background.h"
#include "engine/supervision/device_state.h"
#include "engine/supervision/supervision_times.h"
#include "engine/supervision/worker.h"
#include "engine/tuning/division.h"

namespace adit {

// One session's place on one device. It starts and stops the worker's thread, and keeps what outlasts that: the orders,
// the tuning controller and the counts. It never waits for the worker.
class WorkerRunner {
public:
    WorkerRunner(u64 session, WorkerSetup setup, const SupervisionTimes& times, double hashes);

    [[nodiscard]] u64 session() const { return session_; }
    void order(const Orders& orders);
    [[nodiscard]] const Orders& orders() const { return orders_; }
    // While `holdTuning`, it starts no trials of its own.
    void share(std::optional<DevicePart> part, bool holdTuning);
    [[nodiscard]] Division::Sharer asSharer() const;

    // Starts a worker, unless one is running or a failure is still being waited out.
    void run();
    void stop();
    // Reads the worker's status. Returns a failure that a new worker may not cure, once.
    std::optional<WorkerFailure> poll();

    [[nodiscard]] bool running() const { return thread_ != nullptr; }
    // Whether its worker has been told to stop, and is still worth waiting for.
    [[nodiscard]] bool stopping() const { return stopAskedAt_ && since(*stopAskedAt_) < times_.stopping; }
    // For how long its worker has been silent without a reason.
    [[nodiscard]] Seconds silence() const;
    // The failure that it is recovering from, or nothing.
    [[nodiscard]] const QString& problem() const { return problem_; }
    [[nodiscard]] DeviceState state() const;
    [[nodiscard]] double expectedRate() const { return status_.search.facts.expectedRate; }
    u64 takeLostCandidates() { return std::exchange(lostCandidates_, 0); }

    // `shown` is its own state, or the device's where that overrides it.
    void measure(DeviceState shown);
    [[nodiscard]] WorkerSnapshot snapshot(DeviceState shown) const;

private:
    std::optional<WorkerFailure> onFailure(const WorkerFailure& failure);
    [[nodiscard]] Orders ordersForWorker() const;

    u64 session_;
    WorkerSetup setup_;
    SupervisionTimes times_;
    Orders orders_;
    std::optional<DevicePart> part_;
    bool holdTuning_ = false;
    Clock::time_point retunedAt_; // as the worker knows it

    std::unique_ptr<BackgroundThread> thread_;
    std::optional<Clock::time_point> stopAskedAt_;
    WorkerStatus status_;

    QString problem_;
    int failuresInARow_ = 0;
    Clock::time_point startedAt_;
    Clock::time_point retryAt_;

    RateMeter meter_;
    double effort_;
    u64 lostCandidates_ = 0;
};

} // namespace adit
