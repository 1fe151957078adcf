#include "engine/mining/driver_watch.h"

namespace adit {

bool DriverWatch::poll(std::size_t known) {
    constexpr int kLongestWait = 15; // times the first
    if (counting_) {
        const bool answered = counting_->ready();
        const bool more = answered && counting_->take() > known;
        if (answered) {
            counting_.reset();
        }
        return more;
    }
    if (!nextTry_) {
        nextTry_ = after(firstWait_ * std::min(++tries, kLongestWait));
    } else if (Clock::now() >= *nextTry_ && countGpus_) {
        nextTry_.reset();
        counting_.emplace(countGpus_);
    }
    return false;
}

} // namespace adit
