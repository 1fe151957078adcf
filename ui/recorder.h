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
    void record(const SessionSnapshot& session, const DeviceSnapshot& device);

    History history_;
    HistoryStore store_;
    Clock::time_point savedAt_ = Clock::now();
    std::map<u64, u64> lastShares_; // the number of each session's
};

} // namespace adit::ui
