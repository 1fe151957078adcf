#include "engine/pow/blake2b/faraday.h"

#include "engine/base/bytes.h"
#include "engine/pow/argon2id/argon2id.h"
#include "engine/pow/blake2b/arithmetic.h"
#include "engine/pow/blake2b/vector_scan.h"

#include <sodium/crypto_generichash_blake2b.h>

#include <cstring>

namespace adit::faraday {
namespace {

constexpr qsizetype kDigestBytes = 64;

// By libsodium, which keeps the check of a share independent of the code that found it.
QByteArray personalDigest(const QByteArray& personal, const QByteArray& message) {
    QByteArray digest(kDigestBytes, 0);
    crypto_generichash_blake2b_salt_personal(reinterpret_cast<u8*>(digest.data()), kDigestBytes, spanOf(message).data(),
                                             message.size(), nullptr, 0, nullptr, spanOf(personal).data());
    return digest;
}

QByteArray prepareWith(const QByteArray& personal, const QByteArray& header) {
    blake2b::PreparedHeader prepared{blake2b::initialState(), {}, static_cast<u32>(header.size())};
    prepared.midstate[0] ^= 0x01010000 | kDigestBytes; // no key, no tree
    prepared.midstate[6] ^= qFromLittleEndian<u64>(personal.constData());
    prepared.midstate[7] ^= qFromLittleEndian<u64>(personal.constData() + 8);
    u32 done = 0;
    while (done + blake2b::kBlockBytes <= prepared.bytes) {
        blake2b::Block<u64> block{};
        std::memcpy(&block, header.constData() + done, sizeof block);
        done += blake2b::kBlockBytes;
        prepared.midstate = blake2b::compress<PlainOps>(prepared.midstate, block, done, false);
    }
    std::memcpy(&prepared.tail, header.constData() + done, prepared.bytes - done);
    return bytesOf(prepared);
}

Algorithm personalized(const QByteArray& text, const KnownAnswer& knownAnswer) {
    const QByteArray personal = text.leftJustified(crypto_generichash_blake2b_PERSONALBYTES, 0);
    return {
        .name = "blake2b",
        .coin = "Blocknet",
        .ticker = "BNT",
        .family = &Family::kBlocknet,
        .kernel = "blake2b",
        .knownAnswer = knownAnswer,
        .typicalGpuRate = 1.5e9,
        .typicalCpuRate = 1e7,
        .sweep = {.digest = [personal](const QByteArray& header,
                                       u64 nonce) { return personalDigest(personal, header + littleEndian(nonce)); },
                  .prepare = [personal](const QByteArray& header,
                                        std::span<const u32>) { return prepareWith(personal, header); },
                  .scanner =
                      [](InstructionSet set) {
                          return forInstructionSet(set, []<InstructionSet Set> { return &blake2b::scanNonces<Set>; });
                      }},
    };
}

} // namespace

// The known answers are from Python's hashlib.
const Algorithm& algorithm(BlocknetNetwork network) {
    static const Algorithm kMain =
        personalized(kMainPersonalization,
                     {QByteArray::fromHex("0b30557a9fc4e90e33587da2c7ec11365b80a5caef14395e83a8cdf2173c6186abd0f51a3f64"
                                          "89aed3f81d42678cb1d6fb20456a8fb4d9fe23486d92b7dc01264b7095badf04294e7398bde2"
                                          "072c51769bc0e50a2f54799ec3e80d32577ca1c6eb10355a7fa4c9ee13385d82a7ccf1163b60"
                                          "85aacff4193e6388add2f71c41668bb0d5fa1f44698eb3d8fd22476c91b6db00254a6f94b9de"
                                          "03284d72"),
                      81985529216486895,
                      QByteArray::fromHex("3394957d328818ef398464ab6456730d93751b852d8bd09deb6492fae9ffafa822929515cb8b"
                                          "500a76a3a3e7c54ec25ab3f30acc2fdaebe0e9179c09a332201e")});
    static const Algorithm kTest =
        personalized(kTestPersonalization,
                     {QByteArray::fromHex("020000000095010000000000d6e7745680a1eb0bc189dc60a4adba7e9da18786719f102687ef"
                                          "5b3eed2a1c0731d57a358178561424b087fdc6e1f31f1aa8a5306ab16219c5a7a2196349984c"
                                          "c8b97b6b000000000000000000010000306cc76ed8f5c70cdc26af269fc7a0466c55aedb7bf3"
                                          "44a02a0fa71f12cdc3fc8e925c59763c0b485581186f790a160df45d044fcc6681a9f356b617"
                                          "f4a8dd31"),
                      4294967296,
                      QByteArray::fromHex("c5eba37d69efb11d94bceab470438009d255bfcfb2d0f3ffa311f87e8ab355d7ec3152beef70"
                                          "0d8da9d3fa107e5f5c4b2c1727e6e2f6803437f0c47767f15280")});
    return network == BlocknetNetwork::Main ? kMain : kTest;
}

const Algorithm& algorithmAt(u64 height, BlocknetNetwork network) {
    return height < kHeight ? argon2id::algorithm() : algorithm(network);
}

} // namespace adit::faraday
