#include "engine/cpu/cpu_device.h"
#include "engine/devices/sweep_search.h"
#include "engine/pow/bitcoin/header.h"
#include "tests/support/engine_rig.h"
#include "tests/support/testing.h"

#include <QTcpServer>

using namespace adit;
using testing::EngineRig;
using testing::StandIn;

// Hashes nothing, and notes the nonces that it was given.
class RecordingDevice final : public Device {
public:
    struct Record {
        std::mutex mutex;
        std::map<QByteArray, std::multimap<u64, u64>> ends; // by header and first nonce
    };

    RecordingDevice(int number, Record& record)
        : info_{.id = QString::number(number), .key = QString::number(number), .isGpu = true}, record_(record) {}

    [[nodiscard]] const DeviceInfo& info() const override { return info_; }
    [[nodiscard]] QString fingerprint(const SearchSpec& /*spec*/) const override { return {}; }
    std::unique_ptr<Search> open(const SearchSpec& spec, const Tuning& /*tuning*/) override {
        return std::make_unique<Sweep>(spec, record_);
    }

private:
    class Sweep final : public SweepSearch {
    public:
        Sweep(const SearchSpec& spec, Record& record) : SweepSearch(spec, 5e9), record_(record) {}
        void interrupt(Interruption /*why*/) noexcept override {}
        bool adjust(const Tuning& /*tuning*/) override { return true; }
        [[nodiscard]] SearchFacts facts() const override { return {}; }

    private:
        void launch(Slot /*slot*/, const std::vector<Slice>& /*slices*/) override {}
        Outcome await(Slot /*slot*/, const std::vector<Slice>& slices) override {
            std::this_thread::sleep_for(10ms);
            const KnownAnswer& known = spec().algorithm->knownAnswer;
            const std::scoped_lock lock(record_.mutex);
            Outcome outcome;
            for (const Slice& slice : slices) {
                outcome.tried.push_back(slice.count);
                if (slice.work->header == known.header) {
                    outcome.candidates.push_back({slice.work->id, known.nonce, 0, known.digest});
                } else {
                    record_.ends[slice.work->header].emplace(slice.firstNonce, slice.firstNonce + slice.count);
                }
            }
            return outcome;
        }

        Record& record_;
    };

    DeviceInfo info_;
    Record& record_;
};

class ThreadedEngineTest : public QObject {
    Q_OBJECT

    static constexpr const char* kEasy = "d=1e-6"; // one hash in 4,295

private slots:
    void everySweepEarnsSharesOnTheCpu_data() {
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
    }
    void everySweepEarnsSharesOnTheCpu() {
        QFETCH(QString, algorithm);
        QFETCH(QString, options);
        EngineRig rig(testing::setupWith({std::make_shared<CpuDevice>()}));
        Plan plan = testing::practicePlan(algorithm, options);
        plan.profile.tuning.cpuThreads = 1;
        rig.engine.start(plan);
        QTRY_VERIFY_WITH_TIMEOUT(rig.accepted() >= 50, 240'000);
        QCOMPARE(rig.notices, QStringList());
        QCOMPARE(rig.device().worker().rolled, options.contains("roll"));
        QCOMPARE(rig.snapshot.session().shares[Outcome::FailedCheck], 0);
        rig.verifyLedger();
    }

    void devicesNeverOverlapAndTheExtranonceRolls() {
        RecordingDevice::Record record;
        {
            std::vector<DevicePtr> devices(4);
            std::ranges::generate(
                devices, [&, number = 0]() mutable { return std::make_shared<RecordingDevice>(number++, record); });
            EngineRig rig(testing::setupWith(devices));
            rig.engine.start(testing::practicePlan("sha256d", "block=1"));
            ADIT_EVENTUALLY(rig.snapshot.session().hashes > 24 * 0x1p32 && rig.snapshot.healthy());
        }
        ADIT_EVENTUALLY(!BackgroundThread::anyRunning());
        const auto& ends = record.ends;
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
        rig.verifyLedger();
    }

    void tuningTakesEffectWhileMiningOrIsRefused() {
        const StandIn driver;
        driver.card().uncompilableCap = 24;
        driver.card().brokenCap = 56;
        EngineRig rig(testing::setupWith(driver.gpus()));
        Plan plan = testing::practicePlan("sha256d", kEasy);
        rig.engine.start(plan);
        ADIT_EVENTUALLY(rig.accepted() > 0);
        plan.profile.tuning = {.batch = 1024, .registerCap = 64};
        rig.engine.start(plan);
        ADIT_EVENTUALLY(rig.device().worker().facts.batch == 1024 &&
                        rig.device().worker().facts.kernel.registers == 64);
        for (const auto& [tuning, reason] :
             {std::pair{Tuning{.registerCap = 56}, "known-answer"}, {{.registerCap = 24}, "error 218"}}) {
            plan.profile.tuning = tuning;
            rig.engine.start(plan);
            ADIT_EVENTUALLY(rig.device().worker().refusal.contains(reason));
            const u64 before = rig.accepted();
            ADIT_EVENTUALLY(rig.accepted() > before + 3);
            QCOMPARE(rig.device().worker().facts.kernel.registers, 64);
        }
        rig.engine.setPaused(true);
        ADIT_EVENTUALLY(driver.card().contexts == 0 && rig.device().worker().refusal.isEmpty());
        rig.engine.setPaused(false);
        ADIT_EVENTUALLY(rig.device().state == DeviceState::Mining &&
                        rig.device().worker().refusal.contains("error 218"));
        QCOMPARE(rig.snapshot.run, 1);
        rig.verifyLedger();
    }

    void pausesAndRulesFreeTheDevice() {
        const StandIn driver;
        bool onMains = true;
        EngineSetup setup = testing::setupWith(driver.gpus());
        IdleTime idle = 6min;
        setup.onMainsPower = [&onMains] { return onMains; };
        setup.idleTime = [&idle] { return idle; };
        EngineRig rig(setup);
        Plan plan = testing::practicePlan("qhash", kEasy);
        plan.rules.onlyOnMains = plan.rules.onlyWhenIdle = true;
        rig.engine.start(plan);
        const std::vector<std::pair<DeviceState, std::function<void(bool)>>> holds{
            {DeviceState::Paused, [&](bool hold) { rig.engine.setPaused(hold); }},
            {DeviceState::Paused, [&](bool hold) { onMains = !hold; }},
            {DeviceState::Paused, [&](bool hold) { idle = hold ? 1min : 6min; }},
            {DeviceState::Paused, [&](bool hold) { idle = hold ? IdleTime() : 6min; }},
            {DeviceState::Paused, [&](bool hold) { rig.engine.setAsleep(hold); }},
            {DeviceState::Cooling, [&](bool hold) { driver.card().celsius = hold ? 95 : 70; }},
            {DeviceState::Paused, [&](bool hold) {
                 plan.rules.timetable = Timetable::parse(hold ? "never" : "");
                 rig.engine.start(plan);
             }}};
        for (const auto& [state, hold] : holds) {
            ADIT_EVENTUALLY(rig.device().state == DeviceState::Mining);
            hold(true);
            ADIT_EVENTUALLY(rig.device().state == state && driver.card().contexts == 0);
            QCOMPARE(rig.device().worker().rates.now, 0);
            QVERIFY(rig.snapshot.healthy());
            hold(false);
        }
        ADIT_EVENTUALLY(rig.device().state == DeviceState::Mining);
        rig.engine.stop();
        ADIT_EVENTUALLY(rig.snapshot.state == Snapshot::State::Stopped && driver.card().contexts == 0);
    }

    // A context or a reading of its sensors would keep a laptop's GPU awake.
    void aCardThatIsNotInUseIsLeftAlone() {
        const StandIn driver(2);
        EngineRig rig(testing::setupWith(driver.gpus()));
        const auto verifyLeftAlone = [&driver](u32 number) {
            const stand_in::Card& card = driver.card(number);
            ADIT_EVENTUALLY(card.contexts == 0 && card.allocatedBytes == 0);
            QTest::qWait(300); // for a reading that is under way
            const u64 calls = card.sensorReads + card.launches;
            QTest::qWait(700);
            QCOMPARE(card.sensorReads + card.launches, calls);
        };
        verifyLeftAlone(0);
        Plan plan = testing::practicePlan("sha256d", kEasy);
        plan.deviceIds = QStringList{"0"};
        rig.engine.start(plan);
        verifyLeftAlone(1);
        for (const bool stop : {false, true}) {
            rig.engine.setPaused(false);
            ADIT_EVENTUALLY(rig.device().state == DeviceState::Mining && rig.device().sensors.celsius);
            stop ? rig.engine.stop() : rig.engine.setPaused(true);
            verifyLeftAlone(0);
        }
    }

    // A busy machine can only make the device rest for longer.
    void aLoadLimitRestsTheDevice() {
        const StandIn driver;
        testing::runAtFullSpeed(driver.card());
        EngineRig rig(testing::setupWith(driver.gpus()));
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
        const StandIn driver;
        EngineRig rig(testing::setupWith(driver.gpus()));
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
