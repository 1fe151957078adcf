#pragma once

#include "engine/mining/snapshot.h"

namespace adit {

// In Prometheus's text format.
QString prometheusMetrics(const Snapshot& snapshot);

} // namespace adit
