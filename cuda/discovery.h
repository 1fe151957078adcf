#pragma once

#include "engine/devices/device.h"

namespace adit::cuda {

// The usable GPUs in PCI order, and why any other is missing.
Hardware findGpus();

// Before the driver starts. It costs about 100 MB of RAM and a quarter of a second for each card.
void askForMoreQueues();

} // namespace adit::cuda
