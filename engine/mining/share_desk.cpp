#include "engine/mining/share_desk.h"

#include "engine/base/log.h"
#include "engine/base/text.h"

namespace adit {

ShareDesk::ShareDesk(const std::vector<SourceSetup>& setups) : sources_(setups) {
    connect(&checker_, &ShareChecker::checked, this, &ShareDesk::onChecked);
    connect(&sources_, &Failover::answered, this, &ShareDesk::settle);
    connect(&sources_, &Failover::blockAccepted, this, [this] { ledger_.countBlock(); });
}

double ShareDesk::sharesPerSecond(const Job& job) const {
    return std::min(job.sharesPerSecond, 0.8 * checker_.checksPerSecond());
}

void ShareDesk::onChecked(Share share, Finding finding) {
    if (finding != Finding::Expired && finding != Finding::Overloaded) {
        emit deviceChecked(share.finder, finding != Finding::Wrong);
    }
    if (finding == Finding::NotAShare) {
        return;
    }
    ledger_.open(share);
    if (finding == Finding::Wrong) {
        settle(share.id, Outcome::FailedCheck);
    } else if (share.job->expired()) {
        settle(share.id, Outcome::Stale);
    } else if (finding == Finding::Share && (share.mayBeBlock() || mayForward(*share.job))) {
        sources_.submit(share);
    } else {
        settle(share.id, Outcome::Dropped);
    }
}

// Devices keep to the rate on average. This stops the bursts that they make before they know their own speed.
bool ShareDesk::mayForward(const Job& job) {
    const Seconds elapsed = Clock::now() - std::exchange(creditedAt_, Clock::now());
    credit_ = std::min(credit_ + 1.5 * job.sharesPerSecond * elapsed.count(), 10 + 2 * job.sharesPerSecond);
    if (credit_ < 1) {
        return false;
    }
    --credit_;
    return true;
}

void ShareDesk::settle(u64 id, Outcome outcome, const QString& reason) {
    const ShareRecord* const record = ledger_.settle(id, outcome, reason);
    Clock::time_point& loggedAt = loggedAt_.at(static_cast<std::size_t>(outcome));
    if (record == nullptr || since(loggedAt) < 1s) {
        return;
    }
    loggedAt = Clock::now();
    QString line = Text::tr("Share %1 (%2 so far)").arg(nameOf(outcome)).arg(ledger_.totals()[outcome]);
    if (!reason.isEmpty()) {
        line += ": " + reason;
    }
    (outcome == Outcome::Accepted || outcome == Outcome::Stale ? log::info : log::warning)(line);
}

} // namespace adit
