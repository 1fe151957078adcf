#include "app/desktop/sleep_guard.h"

namespace adit {

SleepGuard::SleepGuard(const Engine* engine) {
    connect(this, &SleepGuard::sleepChanged, engine, &Engine::setAsleep, Qt::QueuedConnection);
    connect(engine, &Engine::snapshotReady, this, [this](const Snapshot& snapshot) {
        const bool mining = snapshot.state == Snapshot::State::Running;
        if (!asleep_ && mining != (hold_ != nullptr)) {
            setMining(mining);
        }
    });
    listenForSleep();
}

SleepGuard::~SleepGuard() = default;

} // namespace adit
