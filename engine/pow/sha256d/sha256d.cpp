#include "engine/pow/sha256d/sha256d.h"

#include "engine/base/bytes.h"
#include "engine/pow/bitcoin/header.h"
#include "engine/pow/sha256d/vector_scan.h"

namespace adit::sha256d {

const Algorithm& algorithm() {
    static const Algorithm kAlgorithm{
        .name = "sha256d",
        .coin = "Bitcoin",
        .ticker = "BTC",
        .family = &Family::kBitcoin,
        .kernel = "sha256d",
        // Block 100000.
        .knownAnswer = {QByteArray::fromHex(
                            "0100000050120119172a610421a6c3011dd330d9df07b63616c2cc1f1cd00200000000006657"
                            "a9252aacd5c0b2940996ecff952228c3067cc38d4885efb5a4ac4247e9f337221b4d4c86041b"),
                        0x10572b0f,
                        QByteArray::fromHex("000000000003ba27aa200b1cecaad478d2b00432346c3f1f3986da1afd33e506")},
        .typicalGpuRate = 1.5e9,
        .typicalCpuRate = 1e7,
        .sweep = {
            .digest = [](const QByteArray& header,
                         u64 nonce) { return reversed(bitcoin::doubleSha256(bitcoin::withNonce(header, nonce))); },
            .prepare = bitcoin::prepareHeader,
            .scanner =
                [](InstructionSet set) {
                    return forInstructionSet(set, []<InstructionSet Set> { return &scanNonces<Set>; });
                }},
        .rollableVersionBits = 0x1fffe000, // BIP320
        .chains = {{"main", "000000000019d6689c085ae165831e934ff763ae46a2a6c172b3f1b60a8ce26f"},
                   {"test", "000000000933ea01ad0ee984209779baaec3ced90fa3f408719526f8d77f4943"},
                   {"test", "00000000da84f2bafbbc53dee25a72ae507ff4914b867c565be350b0da8bf043"},
                   {"regtest", "0f9188f13cb7b2c71f2a335e3a4fc328bf5beb436012afca590b1a11466e2206"}},
    };
    return kAlgorithm;
}

} // namespace adit::sha256d
