#include "engine/pow/family.h"

#include "engine/base/bytes.h"
#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/pow/bitcoin/header.h"
#include "engine/pow/target.h"

namespace adit {
namespace {

HashInput parseHeaderWithNonce(const QString& line) {
    const QByteArray header = parseHex(line, Text::tr("the header"), bitcoin::kHeaderBytes + 4);
    return {header.left(bitcoin::kHeaderBytes), qFromLittleEndian<u32>(header.constData() + bitcoin::kHeaderBytes)};
}

HashInput parseHeaderThenNonce(const QString& line) {
    bool isNumber = false;
    HashInput input{parseHex(line.section(' ', 0, 0), Text::tr("the header")),
                    line.section(' ', 1).toULongLong(&isNumber)};
    if (!isNumber || input.header.size() < 8 || input.header.size() > kMaxBlocknetHeaderBytes) {
        throw InputError(Text::tr("expected a header of 8 to 1024 bytes in hex, a space, and a nonce in decimal"));
    }
    return input;
}

} // namespace

const Family Family::kBitcoin{.protocol = Protocol::Bitcoin,
                              .hashesPerDifficulty = kHashesPerStratumDifficulty,
                              .hasMemos = false,
                              .startsWithSha256 = true,
                              .parseHashInput = parseHeaderWithNonce};

const Family Family::kBlocknet{.protocol = Protocol::Blocknet,
                               .hashesPerDifficulty = 1,
                               .hasMemos = true,
                               .startsWithSha256 = false,
                               .parseHashInput = parseHeaderThenNonce};

} // namespace adit
