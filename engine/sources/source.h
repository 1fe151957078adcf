#pragma once

#include "engine/jobs/job.h"
#include "engine/sources/pool.h"

#include <QObject>

namespace adit {

struct Ending {
    QString reason;
    Seconds leastDelay{};  // before the next try
    bool hopeless = false; // only other settings can help
    quint16 nextPort = 0;  // for the next try only
};

// One connection to a pool or node. Its jobs die with it; Failover makes the next.
class Source : public QObject {
    Q_OBJECT

public:
    explicit Source(SourceSetup setup) : setup_(std::move(setup)) {}
    ~Source() override { expireJobs(0s); }

    virtual void start() = 0;
    // The share is checked, and from one of this source's jobs.
    virtual void submit(const Share& share) = 0;

    // Why accepted work cannot be expected, although it has a job.
    [[nodiscard]] virtual QString trouble() const { return {}; }

    // Nothing is emitted after ended().
    void end(const Ending& ending);

signals:
    void jobArrived(const adit::JobPtr& job);
    // Still connected, but with nothing that can be mined.
    void stalled(const QString& reason);
    void answered(adit::u64 shareId, adit::Outcome outcome, const QString& reason);
    void blockAccepted(const QString& description);
    // Whether found blocks still wait for this node's verdict.
    void blocksWaiting(bool any);
    void alarm(const QString& text);
    void ended(const adit::Ending& ending);

protected:
    [[nodiscard]] const SourceSetup& setup() const { return setup_; }

    void publish(const std::shared_ptr<Job>& job, NonceSpace space);
    void expireJobs(Seconds grace);
    [[nodiscard]] bool hasEnded() const { return ended_; }
    // Null if there is none that can be mined.
    [[nodiscard]] JobPtr newestJob() const;

    // With the peer's name before it.
    void warn(const QString& line) const;

    // What a peer said, fit for a log: it may have repeated a secret.
    [[nodiscard]] QString quoted(QString text) const;
    // Runs a handler of a peer's message. One that throws an Error ends the source.
    void guarded(const std::function<void()>& handler);

private:
    SourceSetup setup_;
    std::deque<JobPtr> jobs_;
    bool ended_ = false;
};

} // namespace adit
