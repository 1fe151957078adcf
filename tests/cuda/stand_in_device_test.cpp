#include "engine/devices/known_answer.h"
#include "tests/support/device_contract.h"
#include "tests/support/stand_in.h"
#include "tests/support/testing.h"

using namespace adit;

// The host's half of every kernel, which needs no GPU.
class StandInDeviceTest : public testing::DeviceContract {
    Q_OBJECT

    std::optional<testing::StandIn> driver_;

private slots:
    void initTestCase() {
        driver_.emplace(1, stand_in::Model{.memoryBytes = 2ULL << 30});
        driver_->card().hashesPerSecond = 2e7;
        devices() = driver_->gpus();
        QCOMPARE(devices().size(), 1);
    }

    void cleanup() {
        QCOMPARE(driver_->card().contexts.load(), 0);
        QCOMPARE(driver_->card().allocatedBytes.load(), 0);
    }
};

ADIT_TEST(StandInDeviceTest)
#include "stand_in_device_test.moc"
