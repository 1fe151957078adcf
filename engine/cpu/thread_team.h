#pragma once

#include "engine/base/clock.h"
#include "engine/base/integers.h"

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace adit {

// Low-priority threads that each run every task, in order.
class ThreadTeam {
public:
    struct Timing {
        Seconds busy;
        Seconds idle;
    };

    explicit ThreadTeam(u32 threads);

    [[nodiscard]] u32 size() const { return size_; }

    // The task is given the thread's number, and must not throw.
    void post(std::function<void(u32 thread)> task);
    // Sleeps until every thread has run the oldest task.
    Timing awaitOldest();

private:
    struct Task {
        std::function<void(u32)> run;
        u32 threadsLeft;
        Clock::time_point posted;
        Clock::time_point finished{};
    };

    void serve(const std::stop_token& stop, u32 thread);

    u32 size_;
    std::mutex mutex_;
    std::condition_variable_any posted_;
    std::condition_variable finished_;
    std::deque<Task> tasks_;
    u64 awaited_ = 0;
    Clock::time_point lastFinished_ = Clock::now();
    std::vector<std::jthread> threads_;
};

} // namespace adit
