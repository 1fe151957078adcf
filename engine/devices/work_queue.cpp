#include "engine/devices/work_queue.h"

#include <algorithm>
#include <utility>

namespace adit {

void WorkQueue::add(Work work) {
    const WorkId id = work.id;
    waitingNonces_ += work.count;
    const Range range{work.firstNonce, work.count};
    entries_.emplace(id, Entry{std::make_shared<const Work>(std::move(work)), {range}});
}

void WorkQueue::retire(WorkId id, Retirement how) {
    const auto found = entries_.find(id);
    if (found == entries_.end()) {
        return;
    }
    Entry& entry = found->second;
    for (const Range& range : std::exchange(entry.waiting, {})) {
        waitingNonces_ -= range.count;
    }
    entry.retired = true;
    entry.aborted |= how == Retirement::Abort;
    endIfDone(found);
}

bool WorkQueue::aborted(const Slice& slice) const {
    return entries_.at(slice.work->id).aborted;
}

std::vector<Slice> WorkQueue::take(u64 nonces, std::size_t maxSlices) {
    std::vector<Entry*> ready;
    for (auto entry = entries_.begin(); entry != entries_.end() && ready.size() < maxSlices; ++entry) {
        if (entry->second.ready()) {
            ready.push_back(&entry->second);
        }
    }
    const u64 evenShare = std::max<u64>(nonces / std::max<std::size_t>(ready.size(), 1), 1);
    std::vector<Slice> slices;
    for (Entry* entry : ready) {
        while (entry->ready() && nonces > 0 && slices.size() < maxSlices) {
            Range& range = entry->waiting.front();
            const u64 count = std::min({range.count, nonces, entry->work->lowestOnly ? evenShare : nonces});
            slices.push_back({entry->work, range.first, count});
            range = {range.first + count, range.count - count};
            if (range.count == 0) {
                entry->waiting.pop_front();
            }
            ++entry->slicesOut;
            nonces -= count;
            waitingNonces_ -= count;
        }
    }
    return slices;
}

void WorkQueue::settle(const Slice& slice, u64 tried) {
    const auto found = entries_.find(slice.work->id);
    Entry& entry = found->second;
    --entry.slicesOut;
    if (tried < slice.count && !entry.retired) {
        entry.waiting.push_front({slice.firstNonce + tried, slice.count - tried});
        waitingNonces_ += slice.count - tried;
    }
    endIfDone(found);
}

std::vector<WorkId> WorkQueue::takeEnded() {
    return std::exchange(ended_, {});
}

void WorkQueue::endIfDone(Entries::iterator entry) {
    if (entry->second.waiting.empty() && entry->second.slicesOut == 0) {
        ended_.push_back(entry->first);
        entries_.erase(entry);
    }
}

} // namespace adit
