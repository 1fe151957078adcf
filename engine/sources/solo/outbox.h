#pragma once

#include "engine/base/integers.h"

#include <QString>

#include <vector>

namespace adit {

struct FoundBlock {
    QString chain; // names its folder
    u64 height = 0;
    QString hash;       // as the node shows it
    QByteArray content; // the text that the node takes: hex for a Bitcoin-style node, JSON for Blocknet's

    [[nodiscard]] QString path() const;
};

// Found blocks of every chain wait here, on disk, until a node has given its final verdict.
namespace outbox {

// A block that cannot be saved goes to the log, whole. Its share keeps it in memory.
void keep(const FoundBlock& block);
// Saves it if it is not there, as once a full disk has room. Returns whether it is there.
bool ensureKept(const FoundBlock& block);

[[nodiscard]] std::vector<FoundBlock> waiting(const QString& chain);
// Of any chain whose name starts so.
[[nodiscard]] bool holdsAny(const QString& chainPrefix);

void remove(const FoundBlock& block);
// Keeps the file for a person to look into, but submits it no more.
void markRejected(const FoundBlock& block);

} // namespace outbox
} // namespace adit
