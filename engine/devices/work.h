#pragma once

#include "engine/base/clock.h"
#include "engine/pow/target.h"

#include <QByteArray>

#include <vector>

namespace adit {

using WorkId = u64;

// A run of nonces under one header, as a device sees it.
struct Work {
    WorkId id = 0;
    QByteArray header;
    Uint256 target{};
    u64 firstNonce = 0;
    u64 count = 0;
    std::vector<u32> versions{}; // each nonce is tried under all of these, if there are any
    bool lowestOnly = false;     // report just the lowest solution, and stop there; needs an exact search

    [[nodiscard]] u64 hashesPerNonce() const { return versions.empty() ? 1 : versions.size(); }
};

// A device's claim, which the CPU checks.
struct Candidate {
    WorkId work = 0;
    u64 nonce = 0;
    u32 versionIndex = 0;
    QByteArray digest; // four bytes, or whole from lanes and exact searches; a lowest solution may come without
};

struct WorkProgress {
    WorkId work = 0;
    u64 nonces = 0; // that this batch finished
};

struct BatchResult {
    std::vector<Candidate> candidates;
    u64 lostCandidates = 0; // more than the device's buffer holds
    std::vector<WorkProgress> progress;
    std::vector<WorkId> ended; // nothing more will come of these

    u64 hashes = 0;    // finished
    double effort = 0; // hashes, counting the parts of those still in their lanes
    Seconds busy{};
    Seconds idle{}; // between the previous batch and this one

    std::vector<float> laneProgress; // 0 to 1, for hashes that span batches
    float poolFill = 0;
};

} // namespace adit
