#pragma once

#include "engine/jobs/job.h"
#include "engine/tuning/autotune.h"

#include <condition_variable>
#include <mutex>

namespace adit {

// The latest word, not a queue: control never waits behind work.
struct Orders {
    JobPtr job;
    double sharesPerSecond = 1;
    Tuning tuning;
    QString tunedFor; // the algorithm whose units `tuning` is in
    u32 loadPercent = 100;
    bool autotune = false; // where no result is cached
    u32 retunes = 0;       // each step of these two is one request
    u32 tuneCancels = 0;

    bool operator==(const Orders&) const = default;
};

// Running totals as of the last batch that finished a hash. Between two of these, even a rate of a few hashes a second
// can be measured exactly.
struct Tally {
    u64 hashes = 0; // finished while their job was valid
    Clock::time_point at;
    Seconds busy{};
    Seconds idle{};
};

struct WorkerStatus {
    enum class Activity { Starting, Mining, Waiting };
    struct Failure {
        QString message;
        std::optional<DeviceError::Cure> cure;
    };

    Activity activity = Activity::Starting;
    Clock::time_point heartbeat = Clock::now();
    std::optional<Failure> failure;
    Clock::time_point settledAt;    // when the rate will show the user's latest tuning
    std::optional<Tuning> fallback; // in use because of the refusal
    QString refusal;                // why the user's latest tuning is not in use

    const Algorithm* algorithm = nullptr;
    bool rolled = false;
    SearchFacts facts;
    double effort = 0; // as of the heartbeat
    Tally tally;
    u64 lostCandidates = 0;
    bool tightened = false;
    Seconds longestJobDelay{}; // from a job's arrival to its first launch
    std::vector<float> laneProgress;
    float poolFill = 0;
    TuneProgress tuning;
};

// All that a worker's thread and the engine's share.
class WorkerLink {
public:
    // The engine's side.
    void order(const Orders& orders);
    [[nodiscard]] WorkerStatus status() const;

    // The worker's side.
    std::optional<Orders> takeOrders();
    // Returns early for new orders or a stop.
    void sleepUntil(const std::stop_token& stop, Clock::time_point until);
    // The search that interruptions go to, or null.
    void attach(Search* search);
    // A job that came while batches were being queued may have interrupted only the ones before them.
    void repeatInterruption();

    template <class Change> void report(Change change) {
        const std::scoped_lock lock(mutex_);
        status_.heartbeat = Clock::now();
        change(status_);
    }

    // Either side.
    void interrupt(Interruption why);

private:
    void interruptForUnreadJob();

    mutable std::mutex mutex_;
    std::condition_variable_any ordered_;
    Orders orders_;
    bool unread_ = false;
    bool jobUnread_ = false;
    Search* search_ = nullptr;
    WorkerStatus status_;
};

} // namespace adit
