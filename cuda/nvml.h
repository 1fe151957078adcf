#pragma once

#include "engine/devices/device.h"

// NVML's sensors. A card is named by its PCI bus id, since NVML and CUDA number cards differently.
namespace adit::cuda::nvml {

// Each of these is empty, or false, where NVML, the function or the sensor is missing.
Sensors readSensors(const QString& pciBusId);
std::optional<double> memoryUsedBytes(const QString& pciBusId);
bool hasScreen(const QString& pciBusId);
QString driverVersion();

} // namespace adit::cuda::nvml
