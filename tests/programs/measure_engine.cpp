#include "measure.h"

#include "tests/support/engine_rig.h"

namespace adit::measure {
namespace {

// Up to a snapshot's interval too long, since only snapshots tell of hashes.
Seconds startAndAwaitHashes(testing::EngineRig& rig, const Plan& plan) {
    rig.engine.start(plan);
    return waitUntil([&rig] { return rig.device().worker().hashes > 0; });
}

Seconds stopAndAwait(testing::EngineRig& rig) {
    const Clock::time_point asked = Clock::now();
    rig.engine.stop();
    waitUntil([&rig] { return rig.snapshot.state == Snapshot::State::Stopped; });
    return since(asked);
}

} // namespace

void latency() {
    testing::EngineRig rig(engineSetupFor(findHardware));
    for (const auto& [name, batch] : std::vector<std::pair<QString, std::optional<u64>>>{{"qhash", {}},
                                                                                         {"qhash", {}},
                                                                                         {"qhash", 1ULL << 32},
                                                                                         {"sha256d", {}},
                                                                                         {"argon2id", {}},
                                                                                         {"argon2id", 1 << 21}}) {
        Plan plan = testing::practicePlan(name, "d=1e9,block=0.21");
        plan.profile.tuning.batch = batch;
        const Seconds start = startAndAwaitHashes(rig, plan);
        waitFor(1500ms);
        const Seconds job = rig.device().worker().longestJobDelay;
        const Seconds stop = stopAndAwait(rig);
        print(QString("%1, batch %2: Start %3 s, slowest new job %4 ms, Stop %5 ms")
                  .arg(name, batch ? QString::number(*batch) : "auto")
                  .arg(start.count(), 0, 'f', 2)
                  .arg(1000 * job.count(), 0, 'f', 1)
                  .arg(1000 * stop.count(), 0, 'f', 0));
    }
}

void cycles() {
    testing::EngineRig rig(engineSetupFor(findHardware));
    const auto vram = [gpu = findHardware().devices.front()] {
        waitFor(2500ms);
        return gpu->readSensors().memoryUsedBytes.value_or(0) / 0x1p20;
    };
    const double before = vram();
    for (std::size_t cycle = 0; cycle < 100; ++cycle) {
        for (const std::size_t step : {cycle, cycle + 1}) {
            const Algorithm* const algorithm = algorithms()[step % algorithms().size()];
            rig.engine.start(testing::practicePlan(algorithm->name, "d=1e9"));
            waitUntil([&] { return rig.device().worker().algorithm == algorithm; });
        }
        stopAndAwait(rig);
    }
    print(QString("VRAM in use: %1 MiB before 100 cycles, %2 MiB after; %3 faults")
              .arg(before)
              .arg(vram())
              .arg(rig.notices.size()));
}

} // namespace adit::measure
