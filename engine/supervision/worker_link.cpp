#include "engine/supervision/worker_link.h"

namespace adit {

void WorkerLink::order(const Orders& orders) {
    const std::scoped_lock lock(mutex_);
    unread_ |= orders != orders_;
    jobUnread_ |= orders.job != orders_.job;
    orders_ = orders;
    // Under the same lock, or the worker could read the job first and leave its batches running.
    interruptForUnreadJob();
    if (unread_) {
        ordered_.notify_one();
    }
}

WorkerStatus WorkerLink::status() const {
    const std::scoped_lock lock(mutex_);
    return status_;
}

std::optional<Orders> WorkerLink::takeOrders() {
    const std::scoped_lock lock(mutex_);
    jobUnread_ = false;
    return std::exchange(unread_, false) ? std::optional(orders_) : std::nullopt;
}

void WorkerLink::sleepUntil(const std::stop_token& stop, Clock::time_point until) {
    std::unique_lock lock(mutex_);
    ordered_.wait_until(lock, stop, until, [this] { return unread_; });
}

void WorkerLink::attach(Search* search) {
    const std::scoped_lock lock(mutex_);
    search_ = search;
}

void WorkerLink::repeatInterruption() {
    const std::scoped_lock lock(mutex_);
    interruptForUnreadJob();
}

void WorkerLink::interruptForUnreadJob() {
    if (jobUnread_ && search_ != nullptr) {
        search_->interrupt(Interruption::NewJob);
    }
}

void WorkerLink::interrupt(Interruption why) {
    const std::scoped_lock lock(mutex_);
    if (search_ != nullptr) {
        search_->interrupt(why);
    }
}

} // namespace adit
