#pragma once

#include "engine/jobs/share_checker.h"
#include "engine/sources/failover.h"
#include "engine/stats/share_ledger.h"

namespace adit {

// The way of one run's shares: from the devices, through the check, to the pool, and into the ledger.
class ShareDesk : public QObject {
    Q_OBJECT

public:
    explicit ShareDesk(const std::vector<SourceSetup>& setups);

    Failover& sources() { return sources_; }
    ShareChecker& checker() { return checker_; }
    ShareLedger& ledger() { return ledger_; }

    // What all devices together should find under this job, at most.
    [[nodiscard]] double sharesPerSecond(const Job& job) const;

signals:
    void deviceChecked(const QString& deviceId, bool right);

private:
    void onChecked(Share share, Finding finding);
    void settle(u64 id, Outcome outcome, const QString& reason = {});
    bool mayForward(const Job& job);

    ShareLedger ledger_;
    Failover sources_;
    ShareChecker checker_;
    double credit_ = 0; // shares that may be sent at once
    Clock::time_point creditedAt_;
    std::array<Clock::time_point, kOutcomes.size()> loggedAt_{};
};

} // namespace adit
