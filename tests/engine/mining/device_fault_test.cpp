#include "tests/support/fake_device.h"
#include "tests/support/testing.h"

using namespace adit;

class ThreadedFaultTest : public QObject {
    Q_OBJECT

    std::shared_ptr<testing::FakeDevice> faulty_;
    std::optional<testing::EngineRig> rig_;

    // The faulty device, and as many sound ones.
    void mineBeside(
        int sound, const std::function<void(EngineSetup&)>& adjust = [](EngineSetup&) {}) {
        std::vector<DevicePtr> devices{faulty_};
        for (int number = 1; number <= sound; ++number) {
            devices.push_back(std::make_shared<testing::FakeDevice>(number));
        }
        EngineSetup setup = testing::setupWith(devices);
        adjust(setup);
        rig_.emplace(setup);
        rig_->engine.start(testing::practicePlan("qhash", "d=5e-8"));
        ADIT_EVENTUALLY(rig_->device().worker().hashes > 0 || faulty_->memoryTaken || faulty_->miscomputes);
    }

    void verifySharesStillCome() {
        const u64 before = rig_->accepted();
        ADIT_EVENTUALLY(rig_->accepted() > before + 5);
        QCOMPARE(rig_->snapshot.session().shares[Outcome::Rejected], 0);
    }

private slots:
    void init() { faulty_ = std::make_shared<testing::FakeDevice>(); }
    void cleanup() {
        faulty_->hangs = false;
        rig_.reset();
    }

    void aHungDeviceReadsZeroWhileTheOthersMineAndStopStillWorks() {
        mineBeside(1, [](EngineSetup& setup) { setup.times.notResponding = 1500ms; });
        faulty_->hangs = true;
        ADIT_EVENTUALLY(rig_->device().state == DeviceState::NotResponding);
        QCOMPARE(rig_->device().worker().rates.now, 0);
        QCOMPARE(rig_->device().worker().rates.minute, 0.0);
        ADIT_VERIFY_CONTAINS(rig_->notices.join('\n'), "GPU 0: It has not responded");
        verifySharesStillCome();
        rig_->engine.stop();
        ADIT_EVENTUALLY(rig_->snapshot.state == Snapshot::State::Stopped);
        rig_.reset();
        QCOMPARE(faulty_->openSearches, 1);
        faulty_->hangs = false;
        ADIT_EVENTUALLY(faulty_->openSearches == 0);
    }

    void aHangThatPassesIsForgiven() {
        mineBeside(0, [](EngineSetup& setup) { setup.times.notResponding = 1s; });
        faulty_->hangs = true;
        ADIT_EVENTUALLY(rig_->device().state == DeviceState::NotResponding);
        faulty_->hangs = false;
        ADIT_EVENTUALLY(rig_->device().state == DeviceState::Mining && rig_->device().problem.isEmpty());
    }

    void aHangThatLastsAsksForANewProcess() {
        mineBeside(0, [](EngineSetup& setup) {
            setup.canRestartProcess = true;
            setup.times = {.notResponding = 1s, .givenUp = 1500ms};
        });
        faulty_->hangs = true;
        ADIT_EVENTUALLY(rig_->handOver);
    }

    void anErrorGetsANewSearchWithoutAClick() {
        mineBeside(0);
        faulty_->failOnce(DeviceError::Cure::NewSearch);
        ADIT_EVENTUALLY(!rig_->notices.isEmpty());
        ADIT_EVENTUALLY(rig_->device().state == DeviceState::Mining);
        verifySharesStillCome();
        QVERIFY(!rig_->handOver);
    }

    void withNoRestartLeftAPoisonedProcessEndsTheRun() {
        mineBeside(0);
        faulty_->failOnce(DeviceError::Cure::NewProcess);
        ADIT_EVENTUALLY(rig_->snapshot.state == Snapshot::State::Stopped);
        ADIT_VERIFY_CONTAINS(rig_->snapshot.failure, "No device is left. a made-up fault");
    }

    void memoryThatIsTakenIsWaitedFor() {
        faulty_->memoryTaken = true;
        mineBeside(0);
        ADIT_EVENTUALLY(rig_->device().state == DeviceState::Recovering && rig_->snapshot.uptime > 4s);
        QCOMPARE(rig_->notices.size(), 1);
        faulty_->memoryTaken = false;
        verifySharesStillCome();
    }

    void aDeviceThatFailsItsKnownAnswerNeverMines() {
        faulty_->miscomputes = true;
        mineBeside(1);
        ADIT_EVENTUALLY(rig_->device().state == DeviceState::Failed);
        ADIT_VERIFY_CONTAINS(rig_->device().problem, "known-answer test");
        QCOMPARE(rig_->device().worker().hashes, 0);
        verifySharesStillCome();
    }

    void aDeviceThatGoesWrongIsTakenOutAndNothingWrongIsSent() {
        mineBeside(1);
        faulty_->miscomputes = true;
        ADIT_EVENTUALLY(rig_->device().state == DeviceState::Failed && faulty_->openSearches == 0);
        ADIT_VERIFY_CONTAINS(rig_->device().problem, "Lower any overclock");
        QVERIFY(rig_->snapshot.session().shares[Outcome::FailedCheck] >= 3);
        verifySharesStillCome();
    }
};

ADIT_TEST(ThreadedFaultTest)
#include "device_fault_test.moc"
