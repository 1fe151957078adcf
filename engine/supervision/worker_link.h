#pragma once

#include "engine/jobs/job.h"
#include "engine/tuning/tuning_controller.h"

#include <condition_variable>
#include <mutex>

namespace adit {

// The latest word, not a queue: control never waits behind work.
struct Orders {
    JobPtr job{};
    std::optional<SearchSpec> spec{}; // nothing while there is no work
    double sharesPerSecond = 1;
    u32 loadPercent = 100;
    TuningRequest tuning{};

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

// What a worker shows of its search.
struct SearchStatus {
    const Algorithm* algorithm = nullptr;
    bool rolled = false;
    SearchFacts facts;
    Tally tally;
    bool tightened = false;
    Seconds longestJobDelay{}; // from a job's arrival to its first launch
    std::vector<float> laneProgress;
    float poolFill = 0;

    TuneProgress tuning;
    QString refusal;             // why the user's latest tuning is not in use
    Clock::time_point settledAt; // when the rate will show that tuning
};

struct WorkerFailure {
    QString message;
    std::optional<DeviceError::Cure> cure; // nothing if it is final
    Clock::time_point at = Clock::now();
};

struct WorkerStatus {
    enum class Activity { Starting, Mining, Waiting };

    Activity activity = Activity::Starting;
    Clock::time_point heartbeat = Clock::now();
    Clock::time_point busyUntil; // a compile may keep it silent until then
    std::optional<WorkerFailure> failure;
    double effort = 0; // as of the heartbeat
    u64 lostCandidates = 0;
    SearchStatus search;
};

// All that a worker's thread and its supervisor's share.
class WorkerLink {
public:
    // The supervisor's side.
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
