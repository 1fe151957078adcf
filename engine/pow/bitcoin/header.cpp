#include "engine/pow/bitcoin/header.h"

#include "engine/base/bytes.h"
#include "engine/pow/bitcoin/header_hash.h"

#include <openssl/evp.h>

#include <bit>
#include <memory>

namespace adit::bitcoin {

QByteArray Header::serialized() const {
    return littleEndian(version) + previous + merkleRoot + littleEndian(time) + littleEndian(bits);
}

u32 versionOf(const QByteArray& header) {
    return qFromLittleEndian<u32>(header.constData());
}

u32 timeOf(const QByteArray& header) {
    return qFromLittleEndian<u32>(header.constData() + 68);
}

QByteArray withVersion(QByteArray header, u32 version) {
    return header.replace(0, sizeof version, littleEndian(version));
}

QByteArray withNonce(const QByteArray& header, u64 nonce) {
    return header + littleEndian(static_cast<u32>(nonce));
}

std::vector<u32> rolledVersions(const QByteArray& header, u32 mask) {
    std::vector<u32> versions;
    if (1ULL << std::popcount(mask) >= kRolledVersions) {
        // Subtracting the mask counts upwards in its bits alone.
        for (u32 flips = 0; versions.size() < kRolledVersions; flips = (flips - mask) & mask) {
            versions.push_back(versionOf(header) ^ flips);
        }
    }
    return versions;
}

QByteArray prepareHeader(const QByteArray& header, std::span<const u32> versions) {
    PreparedHeader prepared{};
    sha256::Block<u32> first{};
    qFromBigEndian<u32>(header.constData(), 16, &first);
    qFromBigEndian<u32>(header.constData() + sizeof first, 3, &prepared.tail);
    for (u32 i = 0; i < std::max<std::size_t>(versions.size(), 1); ++i) {
        if (!versions.empty()) {
            first[0] = swapBytes32(versions[i]);
        }
        const sha256::State<u32> midstate = sha256::compress<PlainOps>(sha256::initialState(), first);
        sha256::Schedule<PlainOps, 0, u32> second{secondBlock(prepared, 0U)};
        prepared.versions[i] = {midstate, sha256::rounds<PlainOps, 0, 4>(midstate, second)};
    }
    return bytesOf(prepared);
}

QByteArray sha256Of(const QByteArray& bytes) {
    // Fetched once: the look-up takes longer than the hash.
    static const std::unique_ptr<EVP_MD, decltype(&EVP_MD_free)> kSha256(EVP_MD_fetch(nullptr, "SHA256", nullptr),
                                                                         EVP_MD_free);
    QByteArray digest(32, 0);
    EVP_Digest(bytes.constData(), bytes.size(), reinterpret_cast<u8*>(digest.data()), nullptr, kSha256.get(), nullptr);
    return digest;
}

QByteArray doubleSha256(const QByteArray& bytes) {
    return sha256Of(sha256Of(bytes));
}

std::vector<QByteArray> merkleBranch(std::vector<QByteArray> otherIds) {
    std::vector<QByteArray> branch;
    while (!otherIds.empty()) {
        branch.push_back(otherIds.front());
        std::size_t parents = 0;
        for (std::size_t i = 1; i < otherIds.size(); i += 2) {
            otherIds[parents++] = doubleSha256(otherIds[i] + otherIds[std::min(i + 1, otherIds.size() - 1)]);
        }
        otherIds.resize(parents);
    }
    return branch;
}

QByteArray merkleRoot(QByteArray firstId, std::span<const QByteArray> branch) {
    for (const QByteArray& sibling : branch) {
        firstId = doubleSha256(firstId + sibling);
    }
    return firstId;
}

} // namespace adit::bitcoin
