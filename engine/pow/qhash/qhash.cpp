#include "engine/pow/qhash/qhash.h"

#include "engine/base/bytes.h"
#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/pow/bitcoin/header.h"
#include "engine/pow/qhash/arithmetic.h"
#include "engine/pow/qhash/vector_scan.h"

#include <bit>
#include <cmath>

namespace adit::qhash {
namespace {

// What a device computes, bit for bit, with or without fused multiply-adds.
template <bool Fused> struct SingleGates {
    using Real = float;
    u32 oddAngles;

    [[nodiscard]] Turn<float> turn(const sha256::State<u32>& digest, u32 index) const {
        return singleTurnOf(shiftedToNibble(digest, index) % 16, oddAngles);
    }
    static float fma(float a, float b, float c) { return Fused ? std::fma(a, b, c) : a * b + c; }
    static u32 round(float x) { return std::bit_cast<u32>(x + kRoundingBias); }
};

sha256::State<u32> headerDigest(const QByteArray& header, u64 nonce) {
    sha256::State<u32> words{};
    qFromBigEndian<u32>(bitcoin::sha256Of(bitcoin::withNonce(header, nonce)).constData(), 8, &words);
    return words;
}

QByteArray decidingDigest(const QByteArray& header, u64 nonce) {
    const Array<u32, 8> words = exactHash<PlainOps>(headerDigest(header, nonce), rulesAt(bitcoin::timeOf(header)));
    QByteArray digest(sizeof words, 0);
    qToBigEndian<u32>(&words, 8, digest.data());
    return digest;
}

// Devices work in single precision, which misrounds 0.7% of hashes, and leave the zero-byte rule to the CPU.
bool singlePrecisionGives(const QByteArray& header, u64 nonce, u32 leading) {
    const sha256::State<u32> digest = headerDigest(header, nonce);
    const u32 oddAngles = rulesAt(bitcoin::timeOf(header)).oddAngles;
    return std::ranges::any_of(std::array{runCircuit<PlainOps>(digest, SingleGates<true>{oddAngles}),
                                          runCircuit<PlainOps>(digest, SingleGates<false>{oddAngles})},
                               [&](const sha256::Block<u32>& block) { return finish<PlainOps>(block)[0] == leading; });
}

void refuseOtherTasks(const QByteArray& header) {
    const u32 version = bitcoin::versionOf(header);
    const u32 task = version >> 20 & 0xff;
    if (version >> 29 == 0b010 && task != 0) {
        throw InputError(Text::tr("the job is for Qubitcoin's task %1, and Adit mines only task 0, qhash").arg(task));
    }
}

} // namespace

const Algorithm& algorithm() {
    static const Algorithm kAlgorithm{
        .name = "qhash",
        .coin = "Qubitcoin",
        .ticker = "QTC",
        .family = &Family::kBitcoin,
        .kernel = "qhash",
        // Block 114200.
        .knownAnswer = {QByteArray::fromHex(
                            "0400002054b580c7c802f22204f40cb9606664e697cb0441335b90229e0d000000000000565d"
                            "61178f21340b4e40958fe9fbbef0e10655c44a433bc08f055f3b2a4644181a40e36a050e0e1a"),
                        0x520c386d,
                        QByteArray::fromHex("00000000000000d4276ddd0b71354aa6919301f6bef46d5166c9986e62935044")},
        .typicalGpuRate = 1e9,
        .typicalCpuRate = 6e6,
        .sweep = {.digest = decidingDigest,
                  .prepare = bitcoin::prepareHeader,
                  .scanner =
                      [](InstructionSet set) {
                          return forInstructionSet(set, []<InstructionSet Set> { return &scanNonces<Set>; });
                      },
                  .mayReport = singlePrecisionGives},
        .usefulFraction = 0.945, // 4.8% are void, and single precision misrounds 0.7%
        .overlapsHashes = true,
        .rollableVersionBits = 0x000fe000, // BIP320's, short of the task id
        .vet = refuseOtherTasks,
        .chains = {{"main", "00000021cce0cd4553ffc5545f38c6ec2696783f87a1252818f07c52bf9b362b"},
                   {"test", "00001e634001d70204b14676a716cd019b97e3cb6d3dd818a54a24e41feb39d8"},
                   {"regtest", "1026bc1ac397550a7ef728ef5a9207b5815622de9173bf5192d65b17dadfa010"}},
    };
    return kAlgorithm;
}

} // namespace adit::qhash
