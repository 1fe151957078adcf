#include "tests/support/engine_rig.h"

#include "engine/base/files.h"

#include <QTest>
#include <QUuid>

#include <numeric>

namespace adit::testing {

EngineSetup setupWith(std::vector<DevicePtr> devices, const QString& gpuProblem) {
    return {.findHardware = [hardware = Hardware{std::move(devices), gpuProblem}] { return hardware; },
            .tuningFolder = cachePath(QUuid::createUuid().toString(QUuid::Id128)),
            .times = {.retry = 20ms, .sensors = 100ms}};
}

void runAtFullSpeed(stand_in::Card& card, double hashesPerSecond) {
    card.hashesPerSecond = hashesPerSecond;
    card.hashedPerTask = 256;
}

Plan practicePlan(const QString& algorithm, const QString& options) {
    return {.profile = {.name = algorithm, .algorithm = algorithm, .pools = {{.password = options}}},
            .rules = {.autotune = false}};
}

EngineRig::EngineRig(EngineSetup setup) : engine(std::move(setup)) {
    QObject::connect(&engine, &Engine::snapshotReady, [this](const Snapshot& latest) { snapshot = latest; });
    QObject::connect(&engine, &Engine::noticed, [this](const Notice& notice) { notices << notice.text; });
    QObject::connect(&engine, &Engine::restartNeeded, [this](const QJsonObject& state) { handOver = state; });
    engine.discover();
}

void EngineRig::verifyLedger() const {
    for (const SessionSnapshot& session : snapshot.sessions) {
        const ShareTotals& shares = session.shares;
        QCOMPARE(shares.found, std::accumulate(shares.outcomes.begin(), shares.outcomes.end(), shares.pending));
        QCOMPARE(shares[Outcome::Rejected], 0);
    }
}

} // namespace adit::testing
