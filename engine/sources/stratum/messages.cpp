#include "engine/sources/stratum/messages.h"

#include "engine/base/numbers.h"
#include "engine/sources/json_fields.h"

#include <QRegularExpression>

namespace adit::stratum {
namespace {

// Stratum sends the previous hash with the bytes of each word reversed.
QByteArray swapWords(QByteArray hash) {
    qbswap<4>(hash.constData(), hash.size() / 4, hash.data());
    return hash;
}

} // namespace

Extranonce Extranonce::parse(const QJsonValue& first, const QJsonValue& secondBytes) {
    return {parseHex(json::text(first, "extranonce1", 2 * kMaxExtranonceBytes), "extranonce1"),
            static_cast<qsizetype>(json::whole(secondBytes, "extranonce2_size", kMaxExtranonceBytes))};
}

Notify Notify::parse(const QJsonValue& params) {
    const QJsonArray fields = json::array(params, "mining.notify", 9, 32);
    Notify notify{json::text(fields[0], "job_id"), {}, fields[8].toBool()};
    notify.block.header = {json::hexNumber(fields[5], "version"),
                           swapWords(json::hex(fields[1], "prevhash", 32)),
                           {},
                           json::hexNumber(fields[7], "ntime"),
                           json::hexNumber(fields[6], "nbits")};
    notify.block.beforeGap = json::hex(fields[2], "coinb1");
    notify.block.afterGap = json::hex(fields[3], "coinb2");
    for (const QJsonValue sibling : json::array(fields[4], "merkle_branch", 0, kMaxBranches)) {
        notify.block.branch.push_back(json::hex(sibling, "merkle_branch", 32));
    }
    return notify;
}

QJsonArray Notify::toParams() const {
    QJsonArray branch;
    for (const QByteArray& sibling : block.branch) {
        branch.append(toHex(sibling));
    }
    return {
        jobId,  toHex(swapWords(block.header.previous)), toHex(block.beforeGap),         toHex(block.afterGap),
        branch, toHexNumber(block.header.version),       toHexNumber(block.header.bits), toHexNumber(block.header.time),
        clean};
}

CoinbaseTemplate Notify::with(const Extranonce& extranonce) const {
    CoinbaseTemplate complete = block;
    complete.beforeGap += extranonce.first;
    complete.gapBytes = extranonce.secondBytes;
    return complete;
}

double parseDifficulty(const QJsonValue& params) {
    // Through a number, so that the error never quotes the pool's text, which may hold a part of the password.
    const double difficulty = params[0].toVariant().toString().toDouble();
    return parseNumber(QVariant(difficulty).toString(), "difficulty", {1e-30, 1e18});
}

Verdict verdictOf(const QJsonObject& submitReply) {
    const QJsonValue error = submitReply["error"];
    if (submitReply["result"] == QJsonValue(true) && (error.isNull() || error.isUndefined())) {
        return {Outcome::Accepted, {}};
    }
    constexpr int kStaleCode = 21;
    static const QRegularExpression kStale("stale|job not found|invalid job",
                                           QRegularExpression::CaseInsensitiveOption);
    const QString reason = submitReply["reject-reason"].toString(json::errorText(error));
    const bool stale = (error.isArray() ? error[0] : error["code"]).toInt() == kStaleCode || reason.contains(kStale);
    return {stale ? Outcome::Stale : Outcome::Rejected, reason};
}

} // namespace adit::stratum
