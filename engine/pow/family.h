#pragma once

#include "engine/base/integers.h"

#include <QByteArray>
#include <QString>

namespace adit {

struct HashInput {
    QByteArray header; // without the nonce
    u64 nonce = 0;
};

// What the algorithms of one chain, and of the chains derived from it, have in common.
struct Family {
    enum class Protocol { Bitcoin, Blocknet };

    Protocol protocol;          // which pools and nodes have work
    double hashesPerDifficulty; // in the unit that its pools use
    bool hasMemos;              // whether a payment can carry one
    bool startsWithSha256;      // of the header

    // Reads a line of `adit-cli hash`. Throws an InputError.
    HashInput (*parseHashInput)(const QString& line);

    static const Family kBitcoin;
    static const Family kBlocknet;
};

constexpr qsizetype kMaxBlocknetHeaderBytes = 1024;

} // namespace adit
