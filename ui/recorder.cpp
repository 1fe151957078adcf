#include "ui/recorder.h"

#include <cmath>

namespace adit::ui {

Recorder::Recorder(const QString& databasePath) : store_(databasePath) {
    connect(&store_, &HistoryStore::loaded, this,
            [this](const History::Minutes& minutes) { history_.restore(minutes); });
    store_.load();
}

Recorder::~Recorder() {
    store_.save(history_.takeChanged());
}

void Recorder::record(const Snapshot& snapshot) {
    std::map<u64, u64> lastShares;
    for (const SessionSnapshot& session : snapshot.sessions) {
        for (const DeviceSnapshot& device : snapshot.devices) {
            if (snapshot.state == Snapshot::State::Running && !snapshot.benchmark) {
                record(session, device);
            }
        }
        lastShares[session.id] = session.shares.recent.isEmpty() ? 0 : session.shares.recent.last().number;
    }
    lastShares_ = std::move(lastShares);
    if (since(savedAt_) > 1min) {
        savedAt_ = Clock::now();
        store_.save(history_.takeChanged());
    }
}

void Recorder::record(const SessionSnapshot& session, const DeviceSnapshot& device) {
    const WorkerSnapshot* const worker = device.workerOf(session.id);
    // A stall or a fault is drawn as zero; only time in which nobody asked for mining is a gap.
    if (worker == nullptr || worker->state == DeviceState::Off || worker->state == DeviceState::Starting ||
        (worker->hashes == 0 && worker->state == DeviceState::Waiting) ||
        (worker->state == DeviceState::Mining && worker->recentRate == 0)) {
        return;
    }
    const double missing = std::nan("");
    Sample sample{QDateTime::currentSecsSinceEpoch(),
                  1,
                  {worker->recentRate, device.memoryUsedBytes(), static_cast<double>(worker->facts.lanes),
                   device.sensors.celsius.value_or(missing), device.sensors.watts.value_or(missing)}};
    const QList<ShareRecord>& shares = session.shares.recent;
    const u64 lastShare = lastShares_[session.id];
    for (auto share = shares.rbegin(); share != shares.rend() && share->number > lastShare; ++share) {
        if (share->finder == device.info.id && !session.source.practice) {
            (share->outcome == Outcome::Accepted ? sample.accepted : sample.rejected) += 1;
        }
    }
    history_.add({session.algorithm->name, device.info.label()}, sample);
}

} // namespace adit::ui
