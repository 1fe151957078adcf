#pragma once

#include "engine/mining/snapshot.h"

#include <QJsonArray>
#include <QJsonObject>

// A snapshot in the forms of XMRig's HTTP API, which farm dashboards already read.
namespace adit {

QJsonObject xmrigSummary(const Snapshot& snapshot, bool readOnly);
QJsonArray xmrigBackends(const Snapshot& snapshot);

} // namespace adit
