#pragma once

#include "engine/mining/snapshot.h"
#include "engine/mining/worker.h"
#include "engine/settings/settings.h"

#include <bitset>

namespace adit {

struct WatchdogTimes {
    Milliseconds notResponding = 20s;
    Milliseconds givenUp = 45s; // then only a new process can get the device back
    Milliseconds retry = 2s;
    Milliseconds stopping = 800ms;
};

// Looks after one device from the engine's thread: starts and stops its worker, watches it, and brings it back after a
// failure. Never waits for the device.
class DeviceRunner {
public:
    DeviceRunner(DevicePtr device, TuningCache tuningCache, WatchdogTimes times);

    [[nodiscard]] const DevicePtr& device() const { return device_; }

    // Forgets the last run's failures and figures.
    void begin(ShareChecker::Inbox inbox);
    void end();
    void order(const Orders& orders, const Rules& rules, bool paused);

    // Call often. Returns a fault to tell the user of, once.
    QString tick();
    // Takes the device out if too many of its hashes are wrong.
    void recordCheck(bool right);

    [[nodiscard]] bool inRun() const { return static_cast<bool>(inbox_); }
    [[nodiscard]] bool failed() const { return verdict_ == DeviceState::Failed; }
    [[nodiscard]] bool needsNewProcess() const { return needsNewProcess_; }
    // Whether a worker has been told to stop, and is still worth waiting for.
    [[nodiscard]] bool windingDown() const { return stopAskedAt_ && since(*stopAskedAt_) < times_.stopping; }
    [[nodiscard]] double expectedRate() const { return status_.facts.expectedRate; }
    u64 takeLostCandidates() { return std::exchange(lostCandidates_, 0); }

    [[nodiscard]] DeviceSnapshot snapshot() const;

private:
    struct SensorBox {
        std::mutex mutex;
        Sensors latest;
    };

    void readWorker();
    void onWorkerEnded();
    void fail(const QString& reason);
    void stopWorker();
    void watchHeat();
    [[nodiscard]] DeviceState state() const;

    DevicePtr device_;
    TuningCache tuningCache_;
    WatchdogTimes times_;
    ShareChecker::Inbox inbox_;
    Orders orders_;
    Rules rules_;
    bool paused_ = false;
    bool hot_ = false;

    std::shared_ptr<WorkerLink> link_;
    std::unique_ptr<BackgroundThread> worker_;
    std::optional<Clock::time_point> stopAskedAt_;
    WorkerStatus status_;
    u32 retunesServed_ = 0;
    std::optional<Tuning> fallback_;

    std::optional<DeviceState> verdict_; // Recovering, NotResponding or Failed
    QString problem_;
    QString untold_;
    int failuresInARow_ = 0;
    Clock::time_point startedAt_;
    Clock::time_point retryAt_;
    bool needsNewProcess_ = false;
    std::bitset<100> wrongHashes_; // among the last checks

    RateMeter meter_;
    double effort_ = 0;
    u64 lostCandidates_ = 0;
    Sensors sensors_;
    std::shared_ptr<SensorBox> sensorBox_ = std::make_shared<SensorBox>();
    BackgroundThread sensorThread_;
};

} // namespace adit
