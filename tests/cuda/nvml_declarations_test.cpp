#include "cuda/nvml.h"
#include "tests/support/testing.h"

#if __has_include(<nvml.h>)
#include <nvml.h>
#endif

using namespace adit;

class NvmlDeclarationsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
#ifndef NVML_API_VERSION
        QSKIP("This Toolkit has no nvml.h");
#endif
    }

    void matchTheRealHeader() {
#ifdef NVML_API_VERSION
        namespace ours = cuda::nvml;
        QCOMPARE(sizeof(ours::Memory), sizeof(nvmlMemory_t));
        QCOMPARE(offsetof(ours::Memory, used), offsetof(nvmlMemory_t, used));
        QCOMPARE(sizeof(ours::Utilisation), sizeof(nvmlUtilization_t));
        QCOMPARE(offsetof(ours::Utilisation, gpu), offsetof(nvmlUtilization_t, gpu));
        QCOMPARE(ours::kSuccess, NVML_SUCCESS);
        QCOMPARE(ours::kCoreTemperature, NVML_TEMPERATURE_GPU);
        QCOMPARE(ours::kProcessorClock, NVML_CLOCK_SM);
        QCOMPARE(ours::kMemoryClock, NVML_CLOCK_MEM);
        QCOMPARE(sizeof(nvmlEnableState_t), sizeof(unsigned));
        QVERIFY((std::is_same_v<decltype(nvmlDeviceGetPowerUsage), nvmlReturn_t(nvmlDevice_t, unsigned*)>));
        QVERIFY((std::is_same_v<decltype(nvmlDeviceGetFanSpeed), nvmlReturn_t(nvmlDevice_t, unsigned*)>));
        QVERIFY(
            (std::is_same_v<decltype(nvmlDeviceGetClockInfo), nvmlReturn_t(nvmlDevice_t, nvmlClockType_t, unsigned*)>));
        QVERIFY((std::is_same_v<decltype(nvmlDeviceGetHandleByPciBusId_v2), nvmlReturn_t(const char*, nvmlDevice_t*)>));
#endif
    }
};

ADIT_TEST(NvmlDeclarationsTest)
#include "nvml_declarations_test.moc"
