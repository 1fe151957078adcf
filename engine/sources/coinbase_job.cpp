#include "engine/sources/coinbase_job.h"

#include "engine/base/bytes.h"
#include "engine/sources/rewards.h"

namespace adit {

QByteArray CoinbaseTemplate::gap(u64 roll) const {
    return reversed(littleEndian(roll).leftJustified(gapBytes, 0, true));
}

bitcoin::Header CoinbaseTemplate::headerAt(u64 roll) const {
    bitcoin::Header rolled = header;
    rolled.merkleRoot = bitcoin::merkleRoot(bitcoin::doubleSha256(coinbase(roll)), branch);
    return rolled;
}

NonceSpace CoinbaseTemplate::space() const {
    return {0, bitcoin::kNonces, 1ULL << 8 * std::min<qsizetype>(gapBytes, 7)};
}

CoinbaseJob::CoinbaseJob(CoinbaseTemplate blockTemplate) : template_(std::move(blockTemplate)) {
    blockTarget = targetFromBits(template_.header.bits);
    reward = bitcoin::coinsPaidBy(template_.coinbase(0));
}

} // namespace adit
