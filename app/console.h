#pragma once

#include "engine/mining/snapshot.h"

namespace adit {

// Columns as wide as their widest cell. Those from `firstNumber` to `lastNumber` are set to the right.
QString alignColumns(const QList<QStringList>& rows, qsizetype firstNumber = 0, qsizetype lastNumber = -1);

// For each coin: a row for each of its devices, then its shares, its earnings and its connection.
QString statusTable(const Snapshot& snapshot, bool colour);

} // namespace adit
