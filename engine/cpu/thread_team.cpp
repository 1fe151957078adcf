#include "engine/cpu/thread_team.h"

#include "engine/system/host.h"

namespace adit {

ThreadTeam::ThreadTeam(u32 threads) : size_(threads) {
    for (u32 thread = 0; thread < threads; ++thread) {
        threads_.emplace_back([this, thread](const std::stop_token& stop) { serve(stop, thread); });
    }
}

void ThreadTeam::post(std::function<void(u32)> task) {
    const std::scoped_lock lock(mutex_);
    tasks_.push_back({std::move(task), size_, Clock::now()});
    posted_.notify_all();
}

ThreadTeam::Timing ThreadTeam::awaitOldest() {
    std::unique_lock lock(mutex_);
    const Task& task = tasks_.front();
    finished_.wait(lock, [&task] { return task.threadsLeft == 0; });
    const Clock::time_point started = std::max(task.posted, lastFinished_);
    const Timing timing{task.finished - started, started - lastFinished_};
    lastFinished_ = task.finished;
    tasks_.pop_front();
    ++awaited_;
    return timing;
}

void ThreadTeam::serve(const std::stop_token& stop, u32 thread) {
    host::lowerThisThreadsPriority();
    std::unique_lock lock(mutex_);
    for (u64 done = 0; posted_.wait(lock, stop, [&] { return done < awaited_ + tasks_.size(); }); ++done) {
        Task& task = tasks_[done - awaited_];
        lock.unlock();
        task.run(thread);
        lock.lock();
        if (--task.threadsLeft == 0) {
            task.finished = Clock::now();
            finished_.notify_one();
        }
    }
}

} // namespace adit
