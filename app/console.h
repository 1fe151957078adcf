#pragma once

#include "engine/mining/snapshot.h"

namespace adit {

// Columns as wide as their widest cell. Those from `firstNumber` to `lastNumber` are set to the right.
QString alignColumns(const QList<QStringList>& rows, qsizetype firstNumber = 0, qsizetype lastNumber = -1);

// A row for each device in use, then the shares and the connection.
QString statusTable(const Snapshot& snapshot, bool colour);

QString shareSummary(const Snapshot& snapshot);

} // namespace adit
