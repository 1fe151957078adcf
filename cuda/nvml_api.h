#pragma once

// The parts of nvml.h in use. A test holds them against the real header.
namespace adit::cuda::nvml {

enum class Status {
    Success = 0,
    InvalidArgument = 2,
    NotSupported = 3,
    NoPermission = 4,
    NotFound = 6,
    DriverNotLoaded = 9
};

struct Handle;
struct Memory {
    unsigned version = sizeof(Memory) | 2U << 24;
    unsigned long long total = 0;
    unsigned long long reserved = 0; // by the driver itself
    unsigned long long free = 0;
    unsigned long long used = 0;
};
struct Utilisation {
    unsigned gpu;
    unsigned memory;
};
constexpr int kCoreTemperature = 0;
constexpr int kGraphicsClock = 0;
constexpr int kProcessorClock = 1;
constexpr int kMemoryClock = 2;

// X(our name, symbol, parameters)
// clang-format off
#define ADIT_NVML_FUNCTIONS(X)                                                                                         \
    X(init, nvmlInit_v2, ())                                                                                           \
    X(driverVersion, nvmlSystemGetDriverVersion, (char*, unsigned))                                                    \
    X(card, nvmlDeviceGetHandleByPciBusId_v2, (const char*, Handle**))                                                 \
    X(memory, nvmlDeviceGetMemoryInfo_v2, (Handle*, Memory*))                                                          \
    X(utilisation, nvmlDeviceGetUtilizationRates, (Handle*, Utilisation*))                                             \
    X(temperature, nvmlDeviceGetTemperature, (Handle*, int, unsigned*))                                                \
    X(clock, nvmlDeviceGetClockInfo, (Handle*, int, unsigned*))                                                        \
    X(milliwatts, nvmlDeviceGetPowerUsage, (Handle*, unsigned*))                                                       \
    X(fan, nvmlDeviceGetFanSpeed, (Handle*, unsigned*))                                                                \
    X(powerLimit, nvmlDeviceGetPowerManagementLimit, (Handle*, unsigned*))                                             \
    X(powerRange, nvmlDeviceGetPowerManagementLimitConstraints, (Handle*, unsigned*, unsigned*))                       \
    X(setPowerLimit, nvmlDeviceSetPowerManagementLimit, (Handle*, unsigned))                                           \
    X(highestClock, nvmlDeviceGetMaxClockInfo, (Handle*, int, unsigned*))                                              \
    X(lockClock, nvmlDeviceSetGpuLockedClocks, (Handle*, unsigned, unsigned))                                          \
    X(unlockClock, nvmlDeviceResetGpuLockedClocks, (Handle*))                                                          \
    X(displayActive, nvmlDeviceGetDisplayActive, (Handle*, unsigned*))
// clang-format on

} // namespace adit::cuda::nvml
