#pragma once

#include "engine/jobs/job.h"
#include "engine/pow/blake2b/faraday.h"

#include <QJsonObject>

namespace adit {

class BlocknetJob : public Job {
public:
    static constexpr qsizetype kMaxHeaderBytes = kMaxBlocknetHeaderBytes;

    // The height picks the algorithm.
    BlocknetJob(QByteArray headerBase, u64 height, BlocknetNetwork network);

    // From a pool's job or a node's template, which both have "header_base" and "target". Throws an InputError.
    BlocknetJob(const QJsonObject& fields, u64 height, BlocknetNetwork network);

    [[nodiscard]] QByteArray header(u64 /*roll*/) const override { return header_; }
    // Its height and parent: the same for all jobs until the next block.
    [[nodiscard]] QByteArray placeInChain() const { return header_.mid(4, 8 + 32); }

private:
    QByteArray header_;
};

} // namespace adit
