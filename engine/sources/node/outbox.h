#pragma once

#include "engine/pow/portable.h"

#include <QString>

#include <vector>

namespace adit {

struct FoundBlock {
    u64 height = 0;
    QString hash; // display order
    QByteArray bytes;
};

// Found blocks of one chain wait here, on disk, until a node has answered for them. Each file holds the hex that
// submitblock takes.
class Outbox {
public:
    explicit Outbox(QString folder) : folder_(std::move(folder)) {}

    // A failure is only logged: the block is still submitted from memory.
    void keep(const FoundBlock& block) const;
    [[nodiscard]] std::vector<FoundBlock> waiting() const;

    void remove(const FoundBlock& block) const;
    // Keeps the file for a person to look into, but submits it no more.
    void markRejected(const FoundBlock& block) const;

private:
    [[nodiscard]] QString pathOf(const FoundBlock& block) const;

    QString folder_;
};

} // namespace adit
