#pragma once

#include "engine/mining/snapshot.h"

namespace adit {

// In Prometheus's text format.
QString prometheusMetrics(const Snapshot& snapshot);

// Whether it does what it was told: paused on purpose, or connected with every device in use hashing.
bool isHealthy(const Snapshot& snapshot);

} // namespace adit
