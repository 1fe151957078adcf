#pragma once

#include "engine/devices/device.h"

namespace adit::cuda {

// The usable GPUs in PCI order, and why any other is missing.
Hardware findGpus();

// Before any thread is started.
void prepareEnvironment();

} // namespace adit::cuda
