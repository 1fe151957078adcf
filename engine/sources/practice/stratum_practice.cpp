#include "engine/sources/practice/stratum_practice.h"

#include "engine/base/error.h"
#include "engine/sources/json_fields.h"

#include <QDateTime>

namespace adit {

StratumPractice::StratumPractice(const SourceSetup& setup)
    : PracticePool(setup, 8192), extranonce_{randomBytes(4), 4} {}

void StratumPractice::onRequest(const QString& method, const QJsonObject& request) {
    const QJsonValue id = request["id"];
    if (method == "mining.submit") {
        onSubmit(id, request["params"]);
    } else if (method == "mining.subscribe") {
        answer(id, QJsonArray{QJsonArray{}, toHex(extranonce_.first), extranonce_.secondBytes});
    } else if (method == "mining.authorize") {
        answer(id, true);
        beginJobs();
    } else if (method == "mining.configure" && options().versionRolling) {
        versionMask_ = algorithm().rollableVersionBits;
        answer(id, QJsonObject{{"version-rolling", true}, {"version-rolling.mask", toHexNumber(versionMask_)}});
    } else {
        sendError(id, "unknown method");
    }
}

void StratumPractice::announce(bool newBlock) {
    if (newBlock) {
        constexpr u32 kBitsThatNobodyMeets = 0x0f00ffff;
        const auto now = static_cast<u32>(QDateTime::currentSecsSinceEpoch());
        notify_.block = {{0x20000000, randomBytes(32), {}, now, kBitsThatNobodyMeets},
                         randomBytes(50),
                         0,
                         randomBytes(80),
                         {randomBytes(32), randomBytes(32)}};
    }
    const double difficulty = hashesPerShare() / kHashesPerStratumDifficulty;
    const auto job = std::make_shared<CoinbaseJob>(notify_.with(extranonce_));
    job->algorithm = &algorithm();
    job->target = stratumTarget(difficulty);
    job->blockTarget.reset();
    addJob(job, newBlock ? 0s : 5min);
    notify_.jobId = job->id;
    notify_.clean = newBlock;
    channel().send({{"id", {}}, {"method", "mining.set_difficulty"}, {"params", QJsonArray{difficulty}}});
    channel().send({{"id", {}}, {"method", "mining.notify"}, {"params", notify_.toParams()}});
}

void StratumPractice::onSubmit(const QJsonValue& id, const QJsonValue& params) {
    const JobPtr job = jobNamed(json::text(params[1], "job_id"));
    if (!job) {
        sendRuling(id, Ruling::Stale);
        return;
    }
    const u64 roll = qFromBigEndian<u32>(json::hex(params[2], "extranonce2", extranonce_.secondBytes).constData());
    bitcoin::Header header = dynamic_cast<const CoinbaseJob&>(*job).blockTemplate().headerAt(roll);
    const u32 rolledBits =
        params[5].isUndefined() ? header.version & versionMask_ : json::hexNumber(params[5], "version");
    if (json::hexNumber(params[3], "ntime") != header.time || (rolledBits & ~versionMask_) != 0) {
        throw InputError("time or version out of range");
    }
    header.version = (header.version & ~versionMask_) | rolledBits;
    judge(id, {job, roll, json::hexNumber(params[4], "nonce"), header.serialized(), {}});
}

void StratumPractice::sendRuling(const QJsonValue& id, Ruling ruling) {
    switch (ruling) {
    case Ruling::Accepted:
        return answer(id, true);
    case Ruling::Stale:
        return refuse(id, 21, "stale job");
    case Ruling::Duplicate:
        return refuse(id, 22, "duplicate share");
    case Ruling::TooEasy:
    case Ruling::FalseClaim:
        return refuse(id, 23, "low difficulty share");
    case Ruling::Busy:
        return refuse(id, 20, "busy");
    }
}

void StratumPractice::answer(const QJsonValue& id, const QJsonValue& result) {
    channel().send({{"id", id}, {"result", result}, {"error", {}}});
}

void StratumPractice::refuse(const QJsonValue& id, int code, const QString& text) {
    channel().send({{"id", id}, {"result", {}}, {"error", QJsonArray{code, text, {}}}});
}

} // namespace adit
