#include "engine/sources/node/block_template.h"

#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/sources/json_fields.h"

#include <bit>

namespace adit::bitcoin {
namespace {

constexpr qsizetype kRollBytes = 6;

QByteArray varint(u64 number) {
    if (number < 0xfd) {
        return littleEndian(static_cast<u8>(number));
    }
    return number <= 0xffff ? '\xfd' + littleEndian(static_cast<u16>(number))
                            : '\xfe' + littleEndian(static_cast<u32>(number));
}

QByteArray withLength(const QByteArray& bytes) {
    return varint(bytes.size()) + bytes;
}

// Returns whether segwit is active.
bool vetRules(const QJsonValue& rules) {
    bool segwit = false;
    for (const QJsonValue rule : rules.toArray()) {
        const QString name = rule.toString();
        if (name == "segwit" || name == "!segwit") {
            segwit = true;
        } else if (name.startsWith('!')) {
            throw InputError(
                Text::tr("the node requires the rule \"%1\", which Adit does not know").arg(printable(name)));
        }
    }
    return segwit;
}

} // namespace

QByteArray pushHeight(u64 height) {
    if (height <= 16) {
        return littleEndian(static_cast<u8>(height == 0 ? 0 : 0x50 + height));
    }
    // Script numbers are signed, so the top bit must stay clear.
    return withLength(littleEndian(height).left(static_cast<qsizetype>(std::bit_width(height)) / 8 + 1));
}

BlockTemplate BlockTemplate::parse(const QJsonObject& reply, const QByteArray& payoutScript, const QByteArray& rigTag) {
    constexpr u64 kMost32 = 0xffffffff;
    BlockTemplate parsed;
    parsed.height = json::whole(reply["height"], "height", kMost32);
    parsed.mining.header = {static_cast<u32>(json::whole(reply["version"], "version", kMost32)),
                            reversed(json::hex(reply["previousblockhash"], "previousblockhash", 32)),
                            {},
                            static_cast<u32>(json::whole(reply["curtime"], "curtime", kMost32)),
                            json::hexNumber(reply["bits"], "bits")};

    std::vector<QByteArray> ids;
    for (const QJsonValue transaction : json::array(reply["transactions"], "transactions", 0, kMaxTransactions)) {
        ids.push_back(reversed(json::hex(transaction["txid"], "txid", 32)));
        parsed.transactions += json::hex(transaction["data"], "data");
    }
    parsed.transactionCount = ids.size() + 1;
    parsed.mining.branch = merkleBranch(std::move(ids));

    QByteArrayList outputs{littleEndian(json::whole(reply["coinbasevalue"], "coinbasevalue")) +
                           withLength(payoutScript)};
    const bool segwit = vetRules(reply["rules"]);
    if (const QJsonValue commitment = reply["default_witness_commitment"]; commitment.isString()) {
        outputs << littleEndian(u64{0}) + withLength(json::hex(commitment, "default_witness_commitment"));
        parsed.hasWitness = segwit;
    }
    const QByteArray script = pushHeight(parsed.height) + varint(rigTag.size() + kRollBytes) + rigTag;
    const QByteArray allOnes = littleEndian(~0U);
    parsed.mining.beforeGap =
        littleEndian(1U) + varint(1) + QByteArray(32, 0) + allOnes + varint(script.size() + kRollBytes) + script;
    parsed.mining.gapBytes = kRollBytes;
    parsed.mining.afterGap = allOnes + varint(outputs.size()) + outputs.join() + littleEndian(0U);
    return parsed;
}

QByteArray BlockTemplate::block(const QByteArray& headerWithNonce, u64 roll) const {
    QByteArray coinbase = mining.coinbase(roll);
    if (hasWitness) {
        // The node's commitment assumes a witness nonce of zeros. The txid leaves both insertions out.
        coinbase.insert(coinbase.size() - 4, varint(1) + withLength(QByteArray(32, 0)));
        coinbase.insert(4, QByteArray::fromHex("0001"));
    }
    return headerWithNonce + varint(transactionCount) + coinbase + transactions;
}

} // namespace adit::bitcoin
