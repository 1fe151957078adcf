#include "engine/pow/argon2id/argon2id.h"

#include "engine/pow/argon2id/placement.h"

namespace adit::argon2id {

const Algorithm& algorithm() {
    static const Algorithm kAlgorithm{
        .name = "argon2id",
        .coin = "Blocknet",
        .ticker = "BNT",
        .family = &Family::kBlocknet,
        .kind = &SearchKind::lanes(),
        .kernel = "argon2id",
        // From libargon2.
        .knownAnswer = {QByteArray::fromHex(
                            "01000000a95b0100000000007ba173a59021c6c4267c64668bf9224ce992636722b656aca044"
                            "f2a871ba7e1647a639926048d3172e55b04a149100d427d5afdf2d3116a27543e63dc22cfa82"
                            "4c0a396b00000000c0e1e40000000000"),
                        7312450981266000008,
                        QByteArray::fromHex("26010018a687fdf0bd94e5dce3f81007fe29db3c7cd3c7ba99da31c356be47f9")},
        .typicalGpuRate = 10,
        .typicalCpuRate = 1,
        .laneBlocks = kMaxBlocks,
    };
    return kAlgorithm;
}

} // namespace adit::argon2id
