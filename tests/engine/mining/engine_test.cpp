#include "engine/cpu/cpu_device.h"
#include "engine/pow/bitcoin/header.h"
#include "tests/support/fake_device.h"
#include "tests/support/testing.h"

#include <QTcpServer>

#include <numeric>

using namespace adit;
using testing::EngineRig;
using testing::FakeDevice;

class ThreadedEngineTest : public QObject {
    Q_OBJECT

    static constexpr const char* kEasy = "d=5e-8"; // one hash in 215

    static void verifyLedger(const ShareTotals& shares) {
        QCOMPARE(shares.found, std::accumulate(shares.outcomes.begin(), shares.outcomes.end(), shares.pending));
        QCOMPARE(shares[Outcome::Rejected], 0);
    }

private slots:
    void everyAlgorithmEarnsSharesOnTheCpu_data() {
        QTest::addColumn<QString>("algorithm");
        QTest::addColumn<QString>("options");
        QTest::addRow("qhash") << "qhash"
                               << "d=1e-5";
        QTest::addRow("qhash, rolled") << "qhash"
                                       << "d=1e-5,roll";
        QTest::addRow("sha256d, rolled") << "sha256d"
                                         << "d=1e-5,roll";
        QTest::addRow("blake2b") << "blake2b"
                                 << "d=40000";
        QTest::addRow("argon2id") << "argon2id"
                                  << "d=1,block=250";
    }
    void everyAlgorithmEarnsSharesOnTheCpu() {
        QFETCH(QString, algorithm);
        QFETCH(QString, options);
        EngineRig rig(testing::setupWith({std::make_shared<CpuDevice>()}));
        Plan plan = testing::practicePlan(algorithm, options);
        plan.profile.tuning.cpuThreads = 1;
        rig.engine.start(plan);
        QTRY_VERIFY_WITH_TIMEOUT(
            rig.accepted() >= (algorithm == "argon2id" ? 1 : 50) || !rig.snapshot.failure.isEmpty(), 240'000);
        if (rig.snapshot.failure.contains("of RAM")) {
            QSKIP(qPrintable(rig.snapshot.failure));
        }
        QCOMPARE(rig.notices, QStringList());
        QCOMPARE(rig.device().worker().rolled, options.contains("roll"));
        QCOMPARE(rig.snapshot.session().shares[Outcome::FailedCheck], 0);
        verifyLedger(rig.snapshot.session().shares);
    }

    void devicesNeverOverlapAndTheExtranonceRolls() {
        std::vector<DevicePtr> devices;
        for (int number = 0; number < 4; ++number) {
            const auto device = std::make_shared<FakeDevice>(number, 3e9 * (number + 1));
            device->recordsRanges = true;
            devices.push_back(device);
        }
        EngineRig rig(testing::setupWith(devices));
        rig.engine.start(testing::practicePlan("sha256d", "block=1"));
        ADIT_EVENTUALLY(rig.snapshot.session().hashes > 12 * 0x1p32 && rig.device(0).worker().hashes > 0);
        rig.engine.stop();
        std::map<QByteArray, std::map<u64, u64>> ends;
        for (const DevicePtr& device : devices) {
            for (const FakeDevice::Range& range : dynamic_cast<FakeDevice&>(*device).rangesTried()) {
                const bool counts = range.count > 0 && range.header != algorithmNamed("sha256d").knownAnswer.header;
                QVERIFY(!counts || ends[range.header].emplace(range.first, range.first + range.count).second);
            }
        }
        QVERIFY(ends.size() >= 12);
        for (const auto& [header, ranges] : ends) {
            u64 previousEnd = 0;
            for (const auto& [first, end] : ranges) {
                QVERIFY(first >= std::exchange(previousEnd, end) && end <= bitcoin::kNonces);
            }
        }
    }

    void aVeryEasyTargetIsTightened() {
        EngineRig rig(testing::setupWith({std::make_shared<CpuDevice>()}));
        rig.engine.start(testing::practicePlan("sha256d", "d=1e-12"));
        ADIT_EVENTUALLY(rig.snapshot.session().tightened && rig.accepted() > 500);
        QVERIFY(static_cast<double>(rig.accepted()) < 4010 + 3000 * rig.snapshot.uptime.count());
        verifyLedger(rig.snapshot.session().shares);
    }

    void theForkNeedsNoClick() {
        EngineRig rig(testing::setupWith({std::make_shared<CpuDevice>()}));
        Plan plan = testing::practicePlan("argon2id", "height=103679,block=1,d=40000");
        plan.profile.tuning = {.batch = 4096, .cpuThreads = 1};
        rig.engine.start(plan);
        ADIT_EVENTUALLY(rig.accepted() > 5 || !rig.snapshot.failure.isEmpty());
        if (rig.snapshot.failure.contains("of RAM")) {
            QSKIP(qPrintable(rig.snapshot.failure));
        }
        QCOMPARE(rig.snapshot.session().algorithm->name, "blake2b");
        QVERIFY(rig.device().worker().facts.batch != 4096);
        verifyLedger(rig.snapshot.session().shares);
    }

    void tuningTakesEffectWhileMiningOrIsRefused() {
        const auto gpu = std::make_shared<FakeDevice>();
        gpu->uncompilableCap = 24;
        gpu->brokenCap = 56;
        EngineRig rig(testing::setupWith({gpu}));
        Plan plan = testing::practicePlan("sha256d", kEasy);
        rig.engine.start(plan);
        ADIT_EVENTUALLY(rig.accepted() > 0);
        plan.profile.tuning = {.batch = 128, .registerCap = 64};
        rig.engine.start(plan);
        ADIT_EVENTUALLY(rig.device().worker().facts.batch == 128 && rig.device().worker().facts.kernel.registers == 64);
        for (const auto& [tuning, reason] : {std::pair{Tuning{.registerCap = 24}, "ran out"},
                                             {{.registerCap = 56}, "known-answer"},
                                             {{.vramGiB = 0.5}, "too little"}}) {
            plan.profile.tuning = tuning;
            rig.engine.start(plan);
            ADIT_EVENTUALLY(rig.device().worker().refusal.contains(reason));
            const u64 before = rig.accepted();
            ADIT_EVENTUALLY(rig.accepted() > before + 3);
            QCOMPARE(rig.device().worker().facts.kernel.registers, 64);
        }
        rig.engine.setPaused(true);
        ADIT_EVENTUALLY(gpu->openSearches == 0 && rig.device().worker().refusal.isEmpty());
        rig.engine.setPaused(false);
        ADIT_EVENTUALLY(rig.device().state == DeviceState::Mining &&
                        rig.device().worker().refusal.contains("too little"));
        QCOMPARE(rig.snapshot.run, 1);
        verifyLedger(rig.snapshot.session().shares);
    }

    void pausesAndRulesFreeTheDevice() {
        const auto gpu = std::make_shared<FakeDevice>();
        bool onMains = true;
        EngineSetup setup = testing::setupWith({gpu});
        setup.onMainsPower = [&onMains] { return onMains; };
        EngineRig rig(setup);
        Plan plan = testing::practicePlan("qhash", kEasy);
        plan.rules.onlyOnMains = plan.rules.onlyWhenIdle = true;
        rig.engine.start(plan);
        const std::vector<std::pair<DeviceState, std::function<void(bool)>>> holds{
            {DeviceState::Paused, [&](bool hold) { rig.engine.setPaused(hold); }},
            {DeviceState::Paused, [&](bool hold) { onMains = !hold; }},
            {DeviceState::Paused, [&](bool hold) { rig.engine.setIdleTime(hold ? 1min : 6min); }},
            {DeviceState::Cooling, [&](bool hold) { gpu->celsius = hold ? 95 : 70; }},
            {DeviceState::Paused, [&](bool hold) {
                 plan.rules.timetable = Timetable::parse(hold ? "never" : "");
                 rig.engine.start(plan);
             }}};
        for (const auto& [state, hold] : holds) {
            ADIT_EVENTUALLY(rig.device().state == DeviceState::Mining);
            hold(true);
            ADIT_EVENTUALLY(rig.device().state == state && gpu->openSearches == 0);
            QCOMPARE(rig.device().worker().rates.now, 0);
            hold(false);
        }
        ADIT_EVENTUALLY(rig.device().state == DeviceState::Mining);
        rig.engine.stop();
        ADIT_EVENTUALLY(rig.snapshot.state == Snapshot::State::Stopped && gpu->openSearches == 0);
    }

    // A busy machine can only make the device rest for longer.
    void aLoadLimitRestsTheDevice() {
        EngineRig rig(testing::setupWith({std::make_shared<FakeDevice>(0, 1e9)}));
        Plan plan = testing::practicePlan("sha256d");
        plan.rules.loadPercent = 25;
        rig.engine.start(plan);
        ADIT_EVENTUALLY(rig.device().worker().hashes > 4e8);
        QVERIFY(rig.device().worker().tally.busy < 0.25 * rig.snapshot.uptime + 50ms);
    }

    void aPoolThatFailsIsNeverReplacedByPractice() {
        QTcpServer closed;
        QVERIFY(closed.listen(QHostAddress::LocalHost));
        Plan plan{{.pools = {{.url = QString("127.0.0.1:%1").arg(closed.serverPort()), .wallet = {"me"}}}}};
        closed.close();
        EngineRig rig(testing::setupWith({std::make_shared<FakeDevice>()}));
        rig.engine.start(plan);
        ADIT_EVENTUALLY(rig.snapshot.session().source.failures >= 2);
        QCOMPARE(rig.device().state, DeviceState::Waiting);
        QCOMPARE(rig.snapshot.session().hashes, 0);
        QVERIFY(!rig.snapshot.session().source.practice && !rig.snapshot.healthy());

        plan.profile.pools.emplace_back();
        ADIT_VERIFY_CONTAINS(testing::errorOf([&] { std::ignore = plan.sources(); }), "cannot be listed beside a pool");
    }
};

ADIT_TEST(ThreadedEngineTest)
#include "engine_test.moc"
