#include "engine/tuning/shared_tuning.h"

namespace adit {

SharedTuning::Turn SharedTuning::turnOf(const void* device, const QString& key, Clock::time_point wantedAt,
                                        Clock::time_point miningSince) {
    const std::scoped_lock lock(mutex_);
    Entry& entry = entries_[key];
    if (entry.progress.phase == TuneProgress::Phase::Tuned && entry.heardAt >= wantedAt) {
        return {false, entry.progress};
    }
    if (entry.tuner == nullptr || entry.tuner == device ||
        since(std::max(entry.heardAt, miningSince)) > takeOverAfter_) {
        if (std::exchange(entry.tuner, device) != device) {
            entry.progress = {.phase = TuneProgress::Phase::Compiling};
        }
        entry.heardAt = Clock::now();
        return {true, {}};
    }
    return {false, entry.progress};
}

void SharedTuning::report(const QString& key, const TuneProgress& progress) {
    const bool finished = progress.phase == TuneProgress::Phase::Tuned;
    if (finished) {
        cache_.store(key, progress.result);
    }
    const std::scoped_lock lock(mutex_);
    Entry& entry = entries_[key];
    entry = {finished ? nullptr : entry.tuner, Clock::now(), progress};
}

void SharedTuning::giveUp(const void* device, const QString& key) {
    const std::scoped_lock lock(mutex_);
    if (const auto found = entries_.find(key); found != entries_.end() && found->second.tuner == device) {
        entries_.erase(found);
    }
}

} // namespace adit
