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
    if (std::exchange(run_, snapshot.run) != snapshot.run) {
        lastShare_ = 0;
    }
    const double missing = std::nan("");
    for (const DeviceSnapshot& device : snapshot.devices) {
        // A stall or a fault is drawn as zero; only time in which nobody asked for mining is a gap.
        const bool measuring = device.state == DeviceState::Mining && device.worker().recentRate == 0;
        if (snapshot.state != Snapshot::State::Running || device.state == DeviceState::Off ||
            device.state == DeviceState::Starting || measuring) {
            continue;
        }
        Sample sample{QDateTime::currentSecsSinceEpoch(),
                      1,
                      {device.worker().recentRate, device.memoryUsedBytes(),
                       static_cast<double>(device.worker().facts.lanes), device.sensors.celsius.value_or(missing),
                       device.sensors.watts.value_or(missing)}};
        for (const ShareRecord& share : snapshot.session().shares.recent) {
            if (share.number > lastShare_ && share.finder == device.info.id) {
                (share.outcome == Outcome::Accepted ? sample.accepted : sample.rejected) += 1;
            }
        }
        history_.add({snapshot.session().algorithm->name, device.info.label()}, sample);
    }
    lastShare_ = snapshot.session().shares.recent.isEmpty() ? 0 : snapshot.session().shares.recent.last().number;
    if (since(savedAt_) > 1min) {
        savedAt_ = Clock::now();
        store_.save(history_.takeChanged());
    }
}

} // namespace adit::ui
