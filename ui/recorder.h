#pragma once

#include "engine/mining/snapshot.h"
#include "ui/history_store.h"

namespace adit::ui {

// Turns snapshots into history, and keeps that across restarts.
class Recorder : public QObject {
public:
    explicit Recorder(const QString& databasePath);
    ~Recorder() override;

    void record(const Snapshot& snapshot);
    [[nodiscard]] const History& history() const { return history_; }

private:
    History history_;
    HistoryStore store_;
    Clock::time_point savedAt_ = Clock::now();
    u64 run_ = 0;
    u64 lastShare_ = 0;
};

} // namespace adit::ui
