#pragma once

#include "engine/sources/coinbase_job.h"

#include <QJsonObject>

namespace adit::bitcoin {

// A reply to getblocktemplate, with a coinbase that pays the miner.
struct BlockTemplate {
    static constexpr qsizetype kMaxTransactions = 500'000;

    CoinbaseTemplate mining;
    u64 height = 0;
    bool hasWitness = false;
    u64 transactionCount = 0; // the coinbase too
    QByteArray transactions;  // the others

    // Throws an InputError. `rigTag` goes into the coinbase, so that no two rigs mine the same header.
    static BlockTemplate parse(const QJsonObject& reply, const QByteArray& payoutScript, const QByteArray& rigTag);

    [[nodiscard]] QByteArray block(const QByteArray& headerWithNonce, u64 roll) const;
};

// As BIP34 wants it at the start of the coinbase's script.
QByteArray pushHeight(u64 height);

} // namespace adit::bitcoin
