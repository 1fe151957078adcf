#pragma once

#include "engine/devices/work.h"

#include <deque>
#include <map>
#include <memory>

namespace adit {

enum class Retirement {
    Drain, // start no more of its nonces
    Abort, // and give up those under way
};

// Part of a work, handed to one launch or one lane.
struct Slice {
    std::shared_ptr<const Work> work;
    u64 firstNonce = 0;
    u64 count = 0;
};

// Keeps track of which nonces of a search's works are waiting and which are under way.
class WorkQueue {
public:
    void add(Work work);
    void retire(WorkId id, Retirement how);

    [[nodiscard]] u64 waitingNonces() const { return waitingNonces_; }
    [[nodiscard]] bool aborted(const Slice& slice) const;

    // Up to `nonces` in all, oldest work first. Works that want their lowest solution share them evenly, and have one
    // slice out at a time, so that nothing is queued past a solution.
    std::vector<Slice> take(u64 nonces, std::size_t maxSlices);

    // The first `tried` nonces of the slice are done, and the rest wait again.
    void settle(const Slice& slice, u64 tried);

    // The works that have ended since the last call.
    std::vector<WorkId> takeEnded();

private:
    struct Range {
        u64 first;
        u64 count;
    };
    struct Entry {
        std::shared_ptr<const Work> work;
        std::deque<Range> waiting{};
        u32 slicesOut = 0;
        bool retired = false;
        bool aborted = false;

        [[nodiscard]] bool ready() const { return !waiting.empty() && (!work->lowestOnly || slicesOut == 0); }
    };
    using Entries = std::map<WorkId, Entry>;

    void endIfDone(Entries::iterator entry);

    Entries entries_;
    std::vector<WorkId> ended_;
    u64 waitingNonces_ = 0;
};

} // namespace adit
