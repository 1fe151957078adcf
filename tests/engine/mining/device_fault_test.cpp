#include "tests/support/engine_rig.h"
#include "tests/support/testing.h"

using namespace adit;
using stand_in::Call;
using stand_in::Result;

class ThreadedFaultTest : public QObject {
    Q_OBJECT

    std::optional<testing::StandIn> driver_;
    std::optional<testing::EngineRig> rig_;
    EngineSetup setup_;
    stand_in::Card* faulty_ = nullptr;

    // The faulty card, and as many sound ones.
    void startBeside(u32 sound) {
        driver_->machine().cardCount = 1 + sound;
        setup_.findHardware = [this] { return driver_->hardware(); };
        rig_.emplace(setup_);
        rig_->engine.start(testing::practicePlan("sha256d", "d=1e-6"));
    }

    void mineBeside(u32 sound) {
        startBeside(sound);
        ADIT_EVENTUALLY(rig_->device().worker().hashes > 0 && rig_->snapshot.healthy());
    }

    void verifySharesStillCome() {
        const u64 before = rig_->accepted();
        ADIT_EVENTUALLY(rig_->accepted() > before + 5);
        rig_->verifyLedger();
    }

    // As a new process would.
    void restartWhenAsked(u32 sound) {
        ADIT_EVENTUALLY(rig_->handOver);
        setup_.handedOver = rig_->handOver.value_or(QJsonObject());
        rig_.reset();
        driver_->restartProcess();
        startBeside(sound);
    }

private slots:
    void init() {
        faulty_ = &driver_.emplace().card();
        setup_ = testing::setupWith({});
    }
    void cleanup() {
        faulty_->hangs = faulty_->sensorsHang = false;
        rig_.reset();
        ADIT_EVENTUALLY(!BackgroundThread::anyRunning());
        driver_.reset();
    }

    void aHungDeviceReadsZeroWhileTheOthersMineAndStopStillWorks() {
        setup_.times.notResponding = 1500ms;
        mineBeside(1);
        faulty_->hangs = faulty_->sensorsHang = true;
        ADIT_EVENTUALLY(rig_->device().state == DeviceState::NotResponding);
        QCOMPARE(rig_->device().worker().rates.now, 0);
        QCOMPARE(rig_->device().worker().rates.minute, 0.0);
        ADIT_VERIFY_CONTAINS(rig_->notices.join('\n'), "GPU 0: It has not responded");
        ADIT_VERIFY_CONTAINS(rig_->snapshot.healthProblem(), "GPU 0: It has not responded");
        verifySharesStillCome();
        rig_->engine.stopAndWait();
        rig_.reset();
        QCOMPARE(faulty_->contexts, 1);
        faulty_->hangs = false;
        ADIT_EVENTUALLY(faulty_->contexts == 0);
    }

    void aHangThatPassesIsForgiven() {
        setup_.times.notResponding = 1s;
        mineBeside(0);
        faulty_->hangs = true;
        ADIT_EVENTUALLY(rig_->device().state == DeviceState::NotResponding);
        faulty_->hangs = false;
        ADIT_EVENTUALLY(rig_->device().state == DeviceState::Mining && rig_->snapshot.healthy());
    }

    void aHangThatLastsAsksForANewProcess() {
        setup_.canRestartProcess = true;
        setup_.times = {.notResponding = 1s, .givenUp = 3s};
        mineBeside(0);
        faulty_->hangs = true;
        ADIT_EVENTUALLY(rig_->handOver);
    }

    void aLongCompileIsNoHang() {
        setup_.canRestartProcess = true;
        setup_.times = {.notResponding = 2s, .givenUp = 2s};
        driver_->machine().compileSeconds = 4;
        mineBeside(1);
        Plan capped = testing::practicePlan("sha256d", "d=1e-6");
        capped.profile.tuning.registerCap = 64;
        rig_->engine.start(capped);
        ADIT_EVENTUALLY(rig_->device(0).worker().facts.registerCap == 64 &&
                        rig_->device(1).worker().facts.registerCap == 64);
        QCOMPARE(rig_->notices, QStringList());
        QVERIFY(!rig_->handOver);
    }

    void aCompileThatNeverEndsIsAHang() {
        setup_.canRestartProcess = true;
        setup_.times = {.notResponding = 100ms, .givenUp = 200ms, .longestCompile = 1s};
        faulty_->hangs = true;
        startBeside(0);
        ADIT_EVENTUALLY(rig_->handOver);
    }

    void anErrorGetsANewSearchWithoutAClick() {
        mineBeside(0);
        faulty_->fail(Call::Await, Result::Unknown);
        ADIT_EVENTUALLY(!rig_->notices.isEmpty());
        ADIT_EVENTUALLY(rig_->device().state == DeviceState::Mining);
        verifySharesStillCome();
        QVERIFY(!rig_->handOver);
    }

    void aPoisonedProcessThatCannotRestartEndsTheRun() {
        mineBeside(0);
        faulty_->fail(Call::Await, Result::IllegalAddress);
        ADIT_EVENTUALLY(rig_->snapshot.state == Snapshot::State::Stopped);
        ADIT_VERIFY_CONTAINS(rig_->snapshot.failure, "No device is left. CUDA error 700");
    }

    void aCardThatWasSetAsideIsTriedAgain() {
        setup_.canRestartProcess = true;
        setup_.times.firstSetAside = 2s;
        faulty_->fail(Call::Launch, Result::IllegalAddress, 2, 10);
        startBeside(1);
        restartWhenAsked(1);
        restartWhenAsked(1);
        QCOMPARE(rig_->device(0).state, DeviceState::SetAside);
        ADIT_EVENTUALLY(rig_->device(0).state == DeviceState::Mining && rig_->snapshot.healthy());
        verifySharesStillCome();
    }

    void aCardThatAlwaysFailsRestartsTheRigLessAndLess() {
        RestartRecord record;
        const Clock::time_point start = Clock::now();
        int restarts = 0;
        for (Clock::time_point now = start; now < start + 7 * 24h; now = record.nextTry() + 1min) {
            record.add("a fault", 5min, now);
            ++restarts;
        }
        QVERIFY2(restarts > 7 && restarts < 15, qPrintable(QString::number(restarts)));
        const Clock::time_point afterADaysWork = record.nextTry() + 24h;
        record.add("a fault", 5min, afterADaysWork);
        QVERIFY(record.nextTry() == afterADaysWork);
    }

    void memoryThatIsTakenIsWaitedFor() {
        faulty_->othersMemoryBytes = faulty_->model.memoryBytes;
        startBeside(0);
        ADIT_EVENTUALLY(rig_->device().state == DeviceState::Recovering && rig_->snapshot.uptime > 4s);
        QCOMPARE(rig_->notices.size(), 1);
        faulty_->othersMemoryBytes = 0;
        verifySharesStillCome();
    }

    void aRestThatNoSensorCanEndIsAProblem() {
        setup_.times.restWithoutSensor = 1s;
        mineBeside(0);
        faulty_->celsius = 99;
        ADIT_EVENTUALLY(rig_->device().state == DeviceState::Cooling);
        faulty_->missingSensors = stand_in::All;
        ADIT_EVENTUALLY(rig_->snapshot.healthProblem().contains("can no longer be read"));
        QCOMPARE(rig_->device().state, DeviceState::Cooling);
    }

    void aDeviceThatFailsItsKnownAnswerNeverMines() {
        faulty_->miscomputes = true;
        startBeside(1);
        ADIT_EVENTUALLY(rig_->device().state == DeviceState::Failed);
        ADIT_VERIFY_CONTAINS(rig_->device().problem, "known-answer test");
        QCOMPARE(rig_->device().worker().hashes, 0);
        verifySharesStillCome();
        QVERIFY(!rig_->snapshot.healthy());
    }

    void aDeviceThatGoesWrongIsTakenOutAndNothingWrongIsSent() {
        mineBeside(1);
        faulty_->miscomputes = true;
        ADIT_EVENTUALLY(rig_->device().state == DeviceState::Failed && faulty_->contexts == 0);
        ADIT_VERIFY_CONTAINS(rig_->device().problem, "Lower any overclock");
        QVERIFY(rig_->snapshot.session().shares[Outcome::FailedCheck] >= 3);
        verifySharesStillCome();
    }
};

ADIT_TEST(ThreadedFaultTest)
#include "device_fault_test.moc"
