#pragma once

#include "engine/mining/engine.h"
#include "tests/support/stand_in.h"

namespace adit::testing {

// With quick retries, and a tuning folder under the test's own cache.
EngineSetup setupWith(std::vector<DevicePtr> devices, const QString& gpuProblem = {});

// Makes a card get through nonces as a real one does, by hashing only the first few of each task.
void runAtFullSpeed(stand_in::Card& card, double hashesPerSecond = 1e9);

// On Practice, with these options, and no autotune.
Plan practicePlan(const QString& algorithm, const QString& options = {});

// An engine on this thread, and what it last said.
struct EngineRig {
    explicit EngineRig(EngineSetup setup);

    [[nodiscard]] const DeviceSnapshot& device(std::size_t index = 0) const { return snapshot.devices.at(index); }
    [[nodiscard]] u64 accepted() const { return snapshot.session().shares[Outcome::Accepted]; }
    // Every share that was found is pending or has one outcome, and none was rejected.
    void verifyLedger() const;

    Snapshot snapshot;
    QStringList notices;
    std::optional<QJsonObject> handOver; // once it has asked for a restart
    Engine engine;
};

} // namespace adit::testing
