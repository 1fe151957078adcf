#pragma once

#include "engine/jobs/share_checker.h"
#include "engine/mining/snapshot.h"
#include "engine/settings/plan.h"
#include "engine/supervision/feed.h"

namespace adit {

// One coin being mined: its pools, its current job, and the way of its shares from the devices, through the check, to
// the pool and into the ledger.
class Session : public QObject {
    Q_OBJECT

public:
    // `sources` are the plan's.
    Session(u64 id, Plan plan, const std::vector<SourceSetup>& sources);
    void start() { sources_->start(); }

    [[nodiscard]] u64 id() const { return snapshot_.id; }
    [[nodiscard]] const Plan& plan() const { return plan_; }
    // Its sources must be the same.
    void setPlan(const Plan& plan);

    [[nodiscard]] MakeFeed feedFor(const DeviceInfo& device) const;
    // With the job, and the shares a second that all devices together should find at most.
    [[nodiscard]] Orders orders() const;
    void countDropped(u64 candidates) { ledger_.countDropped(candidates); }

    void reconnect(const QString& reason);

    // It takes no more jobs, but goes on checking and sending what was found.
    void end(const QString& failure = {});
    // Call often after end(), once its workers have stopped. It closes when every share is answered or, after
    // `patience`, as soon as every block is checked and kept.
    void drain(Seconds patience);
    [[nodiscard]] bool mining() const { return !endedAt_; }
    [[nodiscard]] bool closed() const { return !sources_; }

    // Brings the snapshot up to date.
    void observe(const std::vector<DeviceSnapshot>& devices);
    [[nodiscard]] const SessionSnapshot& snapshot() const { return snapshot_; }
    [[nodiscard]] double hashesOf(const DeviceInfo& device) const;

    // What it has mined since the last call. Practice counts for nothing.
    Totals takeNewTotals();

    // Its totals, for the next process. One that has another pool or algorithm takes none.
    [[nodiscard]] QJsonObject totals() const;
    void continueFrom(const QJsonObject& totals);

signals:
    void jobChanged();
    void deviceChecked(const QString& deviceId, bool right);
    void alarm(const QString& text);
    void blockAccepted(const QString& description);
    // It cannot go on.
    void failed(const QString& reason);

private:
    void onJob(const JobPtr& job);
    void onChecked(Share share, Finding finding);
    void settle(u64 id, Outcome outcome, const QString& reason = {});
    bool mayForward(const Job& job);
    [[nodiscard]] Totals totalsSoFar() const;

    Plan plan_;
    QString identity_; // its algorithm and first pool
    bool practice_;
    SessionSnapshot snapshot_;
    ShareLedger ledger_;
    Totals taken_;
    std::unique_ptr<Failover> sources_;
    std::unique_ptr<ShareChecker> checker_ = std::make_unique<ShareChecker>();
    JobPtr job_;
    std::optional<SearchSpec> spec_;

    Clock::time_point startedAt_ = Clock::now();
    std::optional<Clock::time_point> endedAt_;
    u64 earlierFailures_ = 0;            // of connections, in an earlier process
    std::map<QString, double> hashesOf_; // by DeviceInfo::key

    double sendable_ = 0; // shares that may be sent at once
    Clock::time_point sendableAt_;
    Clock::time_point lastSubmitAt_;
    std::array<Clock::time_point, kOutcomes.size()> loggedAt_{};
    std::optional<Clock::time_point> tightenedToldAt_;
};

} // namespace adit
