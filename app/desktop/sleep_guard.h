#pragma once

#include "engine/mining/engine.h"

namespace adit {

// While the engine mines, keeps the computer from going to sleep by idleness, though not by a closed lid or an order.
// Tells the engine of a sleep beforehand, and of the waking. The screen still turns off and locks.
class SleepGuard : public QObject {
    Q_OBJECT

public:
    // The engine may live on another thread.
    explicit SleepGuard(const Engine* engine);
    ~SleepGuard() override;

signals:
    void sleepChanged(bool asleep);

private slots:
    void onSleep(bool asleep);

private:
    // Each system has its own of these, and of onSleep().
    class Hold;
    void listenForSleep();
    void setMining(bool mining);

    std::shared_ptr<Hold> hold_;
    bool asleep_ = false;
};

} // namespace adit
