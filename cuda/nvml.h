#pragma once

#include "engine/devices/device.h"

// NVML's sensors. A card is named by its PCI bus id, since NVML and CUDA number cards differently.
namespace adit::cuda::nvml {

// The parts of nvml.h in use, which a trimmed Toolkit lacks. A test holds them against the real header.
struct Handle;
struct Memory {
    unsigned long long total;
    unsigned long long free;
    unsigned long long used;
};
struct Utilisation {
    unsigned gpu;
    unsigned memory;
};
constexpr int kSuccess = 0;
constexpr int kCoreTemperature = 0;
constexpr int kProcessorClock = 1;
constexpr int kMemoryClock = 2;

// Without NVML these give nothing, false and an empty string.
Sensors readSensors(const QString& pciBusId);
bool drivesDisplay(const QString& pciBusId);
QString driverVersion();

} // namespace adit::cuda::nvml
