#pragma once

#include "engine/base/clock.h"

#include <condition_variable>
#include <functional>
#include <future>
#include <stop_token>
#include <thread>

namespace adit {

// A thread that may get stuck in a driver or a compiler, and so is never waited for without a limit. Its function must
// own all that it uses.
class BackgroundThread {
public:
    explicit BackgroundThread(std::function<void(const std::stop_token&)> function, Milliseconds patience = 500ms);
    // Asks the thread to stop, and leaves it behind if it has not within `patience` of being asked.
    ~BackgroundThread();
    BackgroundThread(const BackgroundThread&) = delete;
    BackgroundThread& operator=(const BackgroundThread&) = delete;

    void requestStop();
    [[nodiscard]] bool finished() const;

    // Whether any is still running. A process must then end without running static destructors.
    static bool anyRunning();

private:
    Milliseconds patience_;
    Clock::time_point giveUpAt_;
    std::future<void> done_;
    std::jthread thread_;
};

// Runs a function that cannot be interrupted. Unlike with std::async, dropping this does not wait for it.
template <class Result> class BackgroundCall {
public:
    explicit BackgroundCall(std::function<Result()> function)
        : task_(std::make_shared<std::packaged_task<Result()>>(std::move(function))), result_(task_->get_future()),
          thread_([task = task_](const std::stop_token&) { (*task)(); }, 0ms) {}

    [[nodiscard]] bool ready(Milliseconds wait = 0ms) const {
        return result_.wait_for(wait) == std::future_status::ready;
    }
    Result take() { return result_.get(); }

private:
    std::shared_ptr<std::packaged_task<Result()>> task_;
    std::future<Result> result_;
    BackgroundThread thread_;
};

// Returns false if the stop came first.
bool sleepUnlessStopped(const std::stop_token& stop, Seconds duration);

} // namespace adit
