#pragma once

#include "engine/base/clock.h"
#include "engine/jobs/nonce_cursor.h"
#include "engine/pow/algorithm.h"
#include "engine/pow/target.h"

#include <atomic>

namespace adit {

struct Share;

// Work from a pool or node. Once published it is shared between threads, and only its cursor and its expiry change.
class Job {
public:
    Job() = default;
    virtual ~Job() = default;
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;

    const Algorithm* algorithm = nullptr;
    QString id;
    Uint256 target{};
    std::optional<Uint256> blockTarget;
    std::optional<double> reward; // of its block, in coins, where the job tells
    u32 versionMask = 0;          // the bits that may be rolled
    double sharesPerSecond = 0;   // the most that its source should be sent
    std::shared_ptr<NonceCursor> nonces;
    const Clock::time_point arrived = Clock::now();

    [[nodiscard]] virtual QByteArray header(u64 roll) const = 0;
    // Called, on the checker's thread, for each share that is a block, before anything else is done with it.
    virtual void keepBlock(const Share& /*share*/) const {}

    // An expired job's shares no longer count.
    [[nodiscard]] bool expired() const { return Clock::now() >= expiry_.load(); }
    void expireWithin(Seconds grace) const { expiry_ = std::min(expiry_.load(), after(grace)); }

private:
    mutable std::atomic<Clock::time_point> expiry_ = Clock::time_point::max();
};

using JobPtr = std::shared_ptr<const Job>;

struct Share {
    JobPtr job;
    u64 roll = 0;
    u64 nonce = 0;
    QByteArray header; // with the version that was rolled
    QByteArray digest; // as much of it as the finder claims, until the check makes it whole
    QString finder{};  // a device's id
    u64 id = 0;

    // A digest that is not whole yet gets the benefit of the doubt.
    [[nodiscard]] bool mayBeBlock() const { return job->blockTarget && toUint256(digest) <= *job->blockTarget; }
};

// Every share ends as exactly one of these.
enum class Outcome { Accepted, Rejected, Stale, Unanswered, Dropped, FailedCheck };

// In the unit that the algorithm's pools use.
inline double difficultyOf(const Algorithm& algorithm, const Uint256& hashOrTarget) {
    return expectedHashes(hashOrTarget) / algorithm.family->hashesPerDifficulty;
}

} // namespace adit
