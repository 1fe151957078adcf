#include "engine/cpu/cpu_device.h"
#include "tests/support/device_contract.h"
#include "tests/support/engine_rig.h"
#include "tests/support/testing.h"

using namespace adit;

// Argon2id at the network's 2 GiB a hash. These have a suite to themselves, so that it shows as skipped where RAM is
// short.
class FullSizeArgon2idTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { ADIT_NEEDS_RAM(6); }

    void theCpuGivesThePublishedHashes() {
        CpuDevice cpu;
        testing::DeviceContract::checkArgon2id(cpu, testing::vectors("argon2id.json")["vectors"].toArray());
    }

    void theCpuEarnsShares() {
        testing::EngineRig rig(testing::setupWith({std::make_shared<CpuDevice>()}));
        Plan plan = testing::practicePlan("argon2id", "d=1,block=250");
        plan.profile.tuning = {.lanes = 1};
        rig.engine.start(plan);
        QTRY_VERIFY_WITH_TIMEOUT(rig.accepted() > 0, 240'000);
        QCOMPARE(rig.notices, QStringList());
        QCOMPARE(rig.snapshot.session().shares[Outcome::FailedCheck], 0);
        rig.verifyLedger();
    }

    void theForkNeedsNoClick() {
        testing::EngineRig rig(testing::setupWith({std::make_shared<CpuDevice>()}));
        Plan plan = testing::practicePlan("argon2id", "height=103679,block=1,d=40000");
        plan.profile.tuning = {.batch = 4096, .lanes = 1, .cpuThreads = 1};
        rig.engine.start(plan);
        ADIT_EVENTUALLY(rig.accepted() > 5);
        QCOMPARE(rig.snapshot.session().algorithm->name, "blake2b");
        QVERIFY(rig.device().worker().facts.batch != 4096);
        rig.verifyLedger();
    }

    void aVramLimitThatHoldsNoLaneIsRefusedWhileMining() {
        const testing::StandIn driver;
        driver.card().argon2idComputedOneIn = 1'000'000;
        testing::EngineRig rig(testing::setupWith(driver.gpus()));
        Plan plan = testing::practicePlan("argon2id", "d=1e9");
        rig.engine.start(plan);
        QTRY_VERIFY_WITH_TIMEOUT(rig.device().worker().tally.hashes > 0, 240'000);
        const u32 lanes = rig.device().worker().facts.lanes;
        plan.profile.tuning.vramGiB = 1;
        rig.engine.start(plan);
        ADIT_EVENTUALLY(rig.device().worker().refusal.contains("Raise the VRAM limit"));
        const u64 before = rig.device().worker().tally.hashes;
        ADIT_EVENTUALLY(rig.device().worker().tally.hashes > before);
        QVERIFY(rig.device().worker().facts.lanes + 1 >= lanes);
    }
};

ADIT_TEST(FullSizeArgon2idTest)
#include "full_size_argon2id_test.moc"
