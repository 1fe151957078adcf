#pragma once

#include "engine/jobs/job.h"
#include "engine/sources/source.h"

namespace adit {

// Judges one pool or node by the shares that it accepts, across connections, and says when to try it again.
class SourceHealth {
public:
    // So many rejects with no accepted share between mean that it no longer takes our work, as after a chain fork.
    static constexpr int kRejectRun = 10;
    // The same for shares with no reply, and for connections that end on refused or unanswered shares.
    static constexpr int kSilentRun = 3;

    explicit SourceHealth(const Timeouts& timeouts) : timeouts_(timeouts) {}

    // Shares' ids must grow with the time of sending.
    void countAnswer(u64 shareId, Outcome outcome, const QString& reason);
    void countEnding(Seconds worked, bool sharesInFlight);

    [[nodiscard]] bool failing() const { return doubt_ >= kLimit; }
    // Call once it is failing. Returns whether it has been trusted until now.
    bool beginWait();
    // What is wrong with its answers, from when they are halfway to failing until it accepts a share.
    [[nodiscard]] QString trouble() const { return 2 * doubt_ >= kLimit ? complaint_ : QString(); }

    // Before the next connection, without jitter.
    [[nodiscard]] Seconds backoff() const { return backoff_; }
    // After beginWait(): before its next trial, while another pool has work and while none has.
    [[nodiscard]] Seconds waitBehindOthers() const;
    [[nodiscard]] Seconds waitAlone() const;

private:
    static constexpr int kLimit = 300;

    Timeouts timeouts_;
    int doubt_ = 0;
    QString complaint_;
    bool rejects_ = false; // since the last accepted share
    bool unpaid_ = false;  // shares of this connection, since then
    u64 lastAccepted_ = 0;
    int failedTrials_ = 0;
    Milliseconds backoff_{};
};

} // namespace adit
