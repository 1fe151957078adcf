#include "engine/sources/source_health.h"

#include "engine/base/text.h"

#include <cmath>

namespace adit {

void SourceHealth::countAnswer(u64 shareId, Outcome outcome, const QString& reason) {
    // Stale shares come in honest bursts at each new block, so they count for less.
    constexpr int kStalePerReject = 10;
    if (outcome == Outcome::Accepted) {
        lastAccepted_ = std::max(lastAccepted_, shareId);
        doubt_ = failedTrials_ = 0;
        rejects_ = unpaid_ = false;
    } else if (outcome == Outcome::Rejected || outcome == Outcome::Stale) {
        doubt_ += kLimit / kRejectRun / (outcome == Outcome::Stale ? kStalePerReject : 1);
        rejects_ = true;
        unpaid_ |= outcome == Outcome::Rejected;
        complaint_ = Text::tr("It has refused a run of shares (%1). Check the coin and the algorithm, and look for "
                              "an update: the chain may have forked.")
                         .arg(reason.isEmpty() ? Text::tr("it gives no reason") : reason);
    } else if (outcome == Outcome::Unanswered && shareId > lastAccepted_) {
        doubt_ += kLimit / kSilentRun;
        unpaid_ = true;
        complaint_ = Text::tr("It does not answer shares, so they earn nothing.");
    }
}

void SourceHealth::countEnding(Seconds worked, bool sharesInFlight) {
    if (std::exchange(unpaid_, false) || sharesInFlight) {
        doubt_ += kLimit / kSilentRun;
        complaint_ = rejects_ ? complaint_ : Text::tr("It does not answer shares, so they earn nothing.");
    }
    backoff_ =
        std::clamp(worked >= timeouts_.lasting ? 0ms : 2 * backoff_, timeouts_.firstRetry, timeouts_.longestRetry);
}

bool SourceHealth::beginWait() {
    doubt_ = kLimit / 2;
    return ++failedTrials_ == 1;
}

Seconds SourceHealth::waitBehindOthers() const {
    constexpr double kMostGrowth = 12;
    return timeouts_.nextTrial * std::min(std::exp2(failedTrials_ - 1), kMostGrowth);
}

Seconds SourceHealth::waitAlone() const {
    // The first silence may be only a dead connection.
    if (failedTrials_ == 1 && !rejects_) {
        return 0s;
    }
    return std::min<Seconds>(timeouts_.longestRetry * std::exp2(failedTrials_ - 1), timeouts_.nextTrial);
}

} // namespace adit
