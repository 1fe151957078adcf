#include "engine/sources/stratum/messages.h"

#include "engine/base/error.h"
#include "engine/base/numbers.h"
#include "engine/base/text.h"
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
    const QByteArray bytes = first.isNull() ? QByteArray() : json::hex(first, "extranonce1");
    if (bytes.size() > kMaxExtranonceBytes) {
        throw InputError(Text::tr("%1 is missing or malformed").arg("extranonce1"));
    }
    return {bytes, static_cast<qsizetype>(json::whole(secondBytes, "extranonce2_size", kMaxExtranonceBytes))};
}

Notify Notify::parse(const QJsonValue& params) {
    const QJsonArray fields = json::array(params, "mining.notify", 8, 32);
    Notify notify{json::text(fields[0], "job_id"), {}, json::truth(params[8]).value_or(false), fields[0]};
    notify.block.header = {json::hexNumber(fields[5], "version"),
                           swapWords(json::hex(fields[1], "prevhash", 32)),
                           {},
                           json::hexNumber(fields[7], "ntime"),
                           json::hexNumber(fields[6], "nbits")};
    notify.block.beforeGap = json::hex(fields[2], "coinb1");
    notify.block.afterGap = json::hex(fields[3], "coinb2");
    const QJsonValue branch = fields[4].isNull() ? QJsonArray() : fields[4];
    for (const QJsonValue sibling : json::array(branch, "merkle_branch", 0, kMaxBranches)) {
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

QJsonValue soleParameter(const QJsonValue& params) {
    return params.isArray() ? params[0] : params;
}

double parseDifficulty(const QJsonValue& params) {
    // Through a number, so that the error never quotes the pool's text, which may hold a part of the password.
    const double difficulty = json::number(soleParameter(params)).value_or(0);
    return parseNumber(QVariant(difficulty).toString(), "difficulty", {1e-30, 1e18});
}

Verdict verdictOf(const QJsonObject& reply) {
    if (reply.isEmpty()) {
        return {Outcome::Unanswered, Text::tr("No reply came")};
    }
    const QJsonValue error = reply["error"];
    const QJsonValue result = reply["result"];
    const bool saysOk = (result.isObject() ? result["status"] : result).toString().toLower() == "ok";
    if ((saysOk || json::truth(result) == true) && !json::isError(error)) {
        return {Outcome::Accepted, {}};
    }
    constexpr int kStaleCode = 21;
    static const QRegularExpression kStale("stale|job not found|invalid job",
                                           QRegularExpression::CaseInsensitiveOption);
    const QString reason = reply["reject-reason"].toString(json::errorText(error));
    const bool stale = json::errorCode(error) == kStaleCode || reason.contains(kStale);
    return {stale ? Outcome::Stale : Outcome::Rejected, reason};
}

} // namespace adit::stratum
