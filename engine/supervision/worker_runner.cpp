#include "engine/supervision/worker_runner.h"

namespace adit {

WorkerRunner::WorkerRunner(u64 session, WorkerSetup setup, const SupervisionTimes& times, double hashes)
    : session_(session), setup_(std::move(setup)), times_(times), effort_(hashes) {}

void WorkerRunner::order(const Orders& orders) {
    orders_ = orders;
    share(part_, holdTuning_);
}

void WorkerRunner::share(std::optional<DevicePart> part, bool holdTuning) {
    part_ = part;
    holdTuning_ = holdTuning;
    retunedAt_ = holdTuning ? retunedAt_ : orders_.tuning.retunedAt;
    if (thread_ && !stopAskedAt_) {
        setup_.link->order(ordersForWorker());
    }
}

Orders WorkerRunner::ordersForWorker() const {
    Orders orders = orders_;
    orders.tuning.fixed.part = part_;
    orders.tuning.autotune &= !holdTuning_;
    orders.tuning.retunedAt = retunedAt_;
    return orders;
}

Division::Sharer WorkerRunner::asSharer() const {
    const bool mining = thread_ && state() == DeviceState::Mining && orders_.spec &&
                        status_.search.algorithm == orders_.spec->algorithm;
    return {mining ? status_.search.algorithm : nullptr, status_.search.facts, effort_, status_.heartbeat};
}

void WorkerRunner::run() {
    if (thread_ || Clock::now() < retryAt_) {
        return;
    }
    setup_.link = std::make_shared<WorkerLink>();
    setup_.link->order(ordersForWorker());
    status_ = {};
    startedAt_ = Clock::now();
    thread_ = std::make_unique<BackgroundThread>(
        [setup = setup_](const std::stop_token& stop) { runWorker(setup, stop); }, times_.stopping);
}

void WorkerRunner::stop() {
    if (thread_ && !stopAskedAt_) {
        stopAskedAt_ = Clock::now();
        thread_->requestStop();
    }
}

std::optional<WorkerFailure> WorkerRunner::poll() {
    if (!thread_) {
        return std::nullopt;
    }
    const bool ended = thread_->finished();
    const WorkerStatus before = std::exchange(status_, setup_.link->status());
    effort_ += status_.effort - before.effort;
    lostCandidates_ += status_.lostCandidates - before.lostCandidates;
    if (status_.search.algorithm != before.search.algorithm && before.search.algorithm != nullptr) {
        meter_.reset();
    }
    if (status_.activity == WorkerStatus::Activity::Mining && !status_.failure) {
        problem_.clear();
    }
    std::optional<WorkerFailure> lasting =
        status_.failure && !before.failure ? onFailure(*status_.failure) : std::nullopt;
    if (ended) {
        thread_.reset();
        setup_.link.reset();
        stopAskedAt_.reset();
        status_ = {};
    }
    return lasting;
}

std::optional<WorkerFailure> WorkerRunner::onFailure(const WorkerFailure& failure) {
    using enum DeviceError::Cure;
    constexpr int kMaxFailuresInARow = 5;
    if (stopAskedAt_ && failure.cure != NewProcess) {
        return std::nullopt;
    }
    // Memory comes back when the other program ends, however long that takes.
    const bool counts = failure.cure != FreeMemory;
    failuresInARow_ = (since(startedAt_) > 10min ? 0 : failuresInARow_) + (counts ? 1 : 0);
    if (!counts || (failure.cure == NewSearch && failuresInARow_ < kMaxFailuresInARow)) {
        retryAt_ = after(times_.retry * (counts ? failuresInARow_ : 2));
        problem_ = failure.message;
        return std::nullopt;
    }
    return failure;
}

Seconds WorkerRunner::silence() const {
    return thread_ ? since(std::max(status_.heartbeat, status_.busyUntil)) : 0s;
}

DeviceState WorkerRunner::state() const {
    using enum WorkerStatus::Activity;
    if (!problem_.isEmpty()) {
        return DeviceState::Recovering;
    }
    if (stopAskedAt_ || status_.activity == Starting) {
        return DeviceState::Starting;
    }
    return status_.activity == Mining ? DeviceState::Mining : DeviceState::Waiting;
}

void WorkerRunner::measure(DeviceState shown) {
    if (shown == DeviceState::Starting || shown == DeviceState::Off) {
        meter_.reset();
    } else {
        meter_.sample(shown == DeviceState::Mining ? status_.heartbeat : Clock::now(), effort_);
    }
}

WorkerSnapshot WorkerRunner::snapshot(DeviceState shown) const {
    WorkerSnapshot snapshot{
        stopAskedAt_ ? SearchStatus{} : status_.search, session_, shown, meter_.rates(), meter_.rateOver(2s), effort_};
    if (shown != DeviceState::Mining) {
        snapshot.rates.now = snapshot.recentRate = 0;
    }
    if (shown == DeviceState::NotResponding) {
        snapshot.rates = {0, 0, 0, 0};
    }
    return snapshot;
}

} // namespace adit
