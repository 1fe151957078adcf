#pragma once

#include "engine/pow/bitcoin/sha256.h"

#include <QByteArray>

#include <span>
#include <vector>

namespace adit::bitcoin {

constexpr qsizetype kHeaderBytes = 76; // without the nonce
constexpr u64 kNonces = 1ULL << 32;

// Hashes are in digest order.
struct Header {
    u32 version = 0;
    QByteArray previous;
    QByteArray merkleRoot;
    u32 time = 0;
    u32 bits = 0;

    [[nodiscard]] QByteArray serialized() const;
};

u32 versionOf(const QByteArray& header);
u32 timeOf(const QByteArray& header);
QByteArray withVersion(QByteArray header, u32 version);
QByteArray withNonce(const QByteArray& header, u64 nonce);

// kRolledVersions versions that differ from the header's only within `mask`, or none if that has too few bits.
std::vector<u32> rolledVersions(const QByteArray& header, u32 mask);

// The bytes of a PreparedHeader.
QByteArray prepareHeader(const QByteArray& header, std::span<const u32> versions);

// By OpenSSL, which keeps the check of a share independent of the code that found it.
QByteArray sha256Of(const QByteArray& bytes);
QByteArray doubleSha256(const QByteArray& bytes);

// The hashes that lead from a block's first transaction to its merkle root, given the ids of all the others.
std::vector<QByteArray> merkleBranch(std::vector<QByteArray> otherIds);
QByteArray merkleRoot(QByteArray firstId, std::span<const QByteArray> branch);

} // namespace adit::bitcoin
