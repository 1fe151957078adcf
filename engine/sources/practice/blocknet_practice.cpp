#include "engine/sources/practice/blocknet_practice.h"

#include "engine/base/error.h"
#include "engine/sources/blocknet/blocknet_job.h"
#include "engine/sources/json_fields.h"

#include <QRandomGenerator>

#include <cmath>

namespace adit {

BlocknetPractice::BlocknetPractice(const SourceSetup& setup)
    : PracticePool(setup, 8192),
      nextHeight_(options().height.value_or(
          &algorithm() == &faraday::algorithmAt(1, BlocknetNetwork::Main) ? 1 : faraday::kHeight)) {}

void BlocknetPractice::onRequest(const QString& method, const QJsonObject& request) {
    if (method == "login") {
        onLogin(request["id"], request["params"]);
    } else if (method == "submit" && loggedIn_) {
        onSubmit(request["id"], request["params"]);
    } else {
        throw InputError(loggedIn_ ? "unknown method" : "not logged in");
    }
}

void BlocknetPractice::onLogin(const QJsonValue& id, const QJsonValue& params) {
    if (!params["address"].isString() || !params["worker"].isString() || params["protocol_version"] != QJsonValue(2)) {
        throw InputError("invalid login params");
    }
    if (std::exchange(loggedIn_, true)) {
        throw InputError("already logged in");
    }
    const QJsonArray required{"submit_claimed_hash", faraday::kPoolCapability};
    answer(id, {{"protocol_version", 2}, {"capabilities", required}, {"required_capabilities", required}});
    beginJobs();
}

void BlocknetPractice::announce(bool newBlock) {
    if (newBlock) {
        height_ = nextHeight_++;
        // Only a run that was given a height goes through the fork.
        if (nextHeight_ == faraday::kHeight && !options().height) {
            nextHeight_ = 1;
        }
        switchTo(faraday::algorithmAt(height_, BlocknetNetwork::Main));
        const bool forked = height_ >= faraday::kHeight;
        header_ = littleEndian(forked ? 2U : 1U) + littleEndian(height_);
        header_ += randomBytes((forked ? faraday::kHeaderBytes : BlocknetJob::kOldHeaderBytes) - header_.size());
        range_ = {QRandomGenerator::system()->generate64() >> 2, forked ? faraday::kNonceRange : 1'000'000};
    }
    const auto difficulty = static_cast<u64>(std::llround(hashesPerShare()));
    const auto job = std::make_shared<BlocknetJob>(header_);
    job->algorithm = &algorithm();
    job->target = blocknetTarget(difficulty);
    job->nonces = std::make_shared<NonceCursor>(range_);
    addJob(job, 8s);
    const QJsonObject params{{"job_id", job->id},
                             {"header_base", toHex(header_)},
                             {"target", toHex(bytesOf(job->target))},
                             {"difficulty", static_cast<qint64>(difficulty)},
                             {"height", static_cast<qint64>(height_)},
                             {"nonce_start", static_cast<qint64>(range_.first)},
                             {"nonce_end", static_cast<qint64>(range_.first + range_.count - 1)}};
    channel().send({{"method", "job"}, {"params", params}});
}

void BlocknetPractice::onSubmit(const QJsonValue& id, const QJsonValue& params) {
    const JobPtr job = jobNamed(json::text(params["job_id"], "job_id"));
    const u64 nonce = json::whole(params["nonce"], "nonce");
    if (!job) {
        sendRuling(id, Ruling::Stale);
    } else if (nonce - job->nonces->space().first >= job->nonces->space().count) {
        sendError(id, "nonce out of assigned range");
    } else {
        judge(id, {job, 0, nonce, job->header(0), json::hex(params["claimed_hash"], "claimed_hash", 32)});
    }
}

void BlocknetPractice::sendRuling(const QJsonValue& id, Ruling ruling) {
    static const std::map<Ruling, QString> kErrors{{Ruling::Stale, "stale job"},
                                                   {Ruling::Duplicate, "duplicate share"},
                                                   {Ruling::TooEasy, "low difficulty share"},
                                                   {Ruling::FalseClaim, "invalid share proof"},
                                                   {Ruling::Busy, "server busy, retry"}};
    if (ruling == Ruling::Accepted) {
        answer(id, {{"accepted", true}, {"verified", true}, {"status", "verified"}});
    } else {
        sendError(id, kErrors.at(ruling));
    }
}

void BlocknetPractice::answer(const QJsonValue& id, const QJsonObject& result) {
    channel().send({{"id", id}, {"status", "ok"}, {"result", result}});
}

void BlocknetPractice::sendError(const QJsonValue& id, const QString& text) {
    channel().send({{"id", id}, {"error", text}});
}

} // namespace adit
