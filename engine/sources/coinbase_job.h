#pragma once

#include "engine/jobs/job.h"
#include "engine/pow/bitcoin/header.h"

namespace adit {

// A block template whose coinbase has a gap for the miner, which makes as many headers as the gap has values.
struct CoinbaseTemplate {
    bitcoin::Header header; // without its merkle root
    QByteArray beforeGap;
    qsizetype gapBytes = 0;
    QByteArray afterGap;
    std::vector<QByteArray> branch;

    // The roll, big-endian, at the gap's full size.
    [[nodiscard]] QByteArray gap(u64 roll) const;
    [[nodiscard]] QByteArray coinbase(u64 roll) const { return beforeGap + gap(roll) + afterGap; }
    [[nodiscard]] bitcoin::Header headerAt(u64 roll) const;
    [[nodiscard]] NonceSpace space() const;
};

class CoinbaseJob : public Job {
public:
    // Throws an InputError if the template's bits are no target.
    explicit CoinbaseJob(CoinbaseTemplate blockTemplate);

    [[nodiscard]] QByteArray header(u64 roll) const override { return template_.headerAt(roll).serialized(); }
    [[nodiscard]] const CoinbaseTemplate& blockTemplate() const { return template_; }

private:
    CoinbaseTemplate template_;
};

} // namespace adit
