#include "engine/base/background.h"

#include <atomic>
#include <utility>

namespace adit {
namespace {

std::atomic<int>& runningThreads() {
    static std::atomic<int> count;
    return count;
}

} // namespace

BackgroundThread::BackgroundThread(std::function<void(const std::stop_token&)> function, Milliseconds patience)
    : patience_(patience) {
    std::promise<void> done;
    done_ = done.get_future();
    ++runningThreads();
    thread_ =
        std::jthread([function = std::move(function), done = std::move(done)](const std::stop_token& stop) mutable {
            std::exchange(function, nullptr)(stop);
            --runningThreads();
            done.set_value();
        });
}

BackgroundThread::~BackgroundThread() {
    requestStop();
    if (done_.wait_until(giveUpAt_) != std::future_status::ready) {
        thread_.detach();
    }
}

void BackgroundThread::requestStop() {
    if (thread_.request_stop()) {
        giveUpAt_ = Clock::now() + patience_;
    }
}

bool BackgroundThread::finished() const {
    return done_.wait_for(0s) == std::future_status::ready;
}

bool BackgroundThread::anyRunning() {
    return runningThreads() > 0;
}

bool sleepUnlessStopped(const std::stop_token& stop, Seconds duration) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_until(lock, stop, after(duration), [] { return false; });
    return !stop.stop_requested();
}

} // namespace adit
