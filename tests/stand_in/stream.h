#pragma once

#include <chrono>
#include <deque>
#include <functional>
#include <memory>

namespace adit::stand_in {

using Clock = std::chrono::steady_clock;

// Work in order, which is done only once the host waits for it: as late as a real card may, so a buffer that the host
// reuses too soon spoils the result. It belongs to one thread.
class Stream {
public:
    // A place in a stream, as an event records it.
    struct Mark {
        std::weak_ptr<Stream> stream;
        bool reached = false;
        Clock::time_point time{};

        // Does the stream's work up to here.
        void reach() const {
            for (const auto owner = stream.lock(); owner && !reached && owner->step();) {
            }
        }
    };

    // Takes the time at which it would have started on a card, and returns that at which it would have ended.
    using Work = std::function<Clock::time_point(Clock::time_point start)>;

    void add(Work work) { pending_.push_back({Clock::now(), std::move(work)}); }

    // Does the oldest work, and returns false if there is none.
    bool step() {
        if (pending_.empty()) {
            return false;
        }
        const Pending next = std::move(pending_.front());
        pending_.pop_front();
        time_ = next.work(std::max(time_, next.added));
        return true;
    }

private:
    struct Pending {
        Clock::time_point added;
        Work work;
    };

    std::deque<Pending> pending_;
    Clock::time_point time_{};
};

} // namespace adit::stand_in
