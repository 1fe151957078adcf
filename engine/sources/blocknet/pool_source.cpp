#include "engine/sources/blocknet/pool_source.h"

#include "engine/base/error.h"
#include "engine/base/log.h"
#include "engine/base/text.h"
#include "engine/sources/json_fields.h"

namespace adit {
namespace {

constexpr Seconds kGrace = 8s;
constexpr Seconds kSameParentLifetime = 5min;
constexpr int kMaxResends = 6;
constexpr const char* kRefillCapability = "nonce_refill_v1";
constexpr const char* kMemoCapability = "payout_memo_v1";

bool startsWithAny(const QString& text, std::initializer_list<const char*> prefixes) {
    return std::ranges::any_of(prefixes, [&](const char* prefix) { return text.startsWith(prefix); });
}

bool isBan(const QString& error) {
    return startsWithAny(error, {"source banned", "address quarantined"});
}

QJsonArray capabilitiesFor(const blocknet::Login& login) {
    QJsonArray capabilities{"submit_claimed_hash", "same_template_rebind_v1", kRefillCapability,
                            faraday::kPoolCapability};
    if (!login.memo.isEmpty()) {
        capabilities.append(kMemoCapability);
    }
    return capabilities;
}

} // namespace

BlocknetPoolSource::BlocknetPoolSource(SourceSetup setup, blocknet::Login login)
    : LineSource(std::move(setup)), login_(std::move(login)) {
    connect(&keepalive_, &QTimer::timeout, this, [this] { channel().sendEmptyLine(); });
    connect(&refillTimer_, &QTimer::timeout, this, &BlocknetPoolSource::refillIfLow);
}

void BlocknetPoolSource::greet() {
    QJsonObject params{{"address", login_.address},
                       {"worker", login_.worker},
                       {"protocol_version", 2},
                       {"capabilities", capabilitiesFor(login_)}};
    if (!login_.memo.isEmpty()) {
        params["payout_memo"] = login_.memo;
    }
    request("login", params, [this](const QJsonObject& reply) { onLogin(reply); });
    keepalive_.start(setup().timeouts.keepalive);
}

void BlocknetPoolSource::onLogin(const QJsonObject& reply) {
    if (reply["status"] != QJsonValue("ok")) {
        end(endingFor(json::errorText(reply["error"])));
        return;
    }
    const QJsonValue result = reply["result"];
    for (const QJsonValue required : result["required_capabilities"].toArray()) {
        if (!capabilitiesFor(login_).contains(required)) {
            end({Text::tr("The pool requires \"%1\", which this version lacks").arg(quoted(required.toString())),
                 {},
                 true});
            return;
        }
    }
    const QJsonArray offered = result["capabilities"].toArray();
    if (!login_.memo.isEmpty() &&
        (!offered.contains(kMemoCapability) || result["payout_account"] != QJsonValue(login_.memoAccount()))) {
        end({Text::tr("The pool did not confirm the memo, so an exchange would not credit its payouts"), {}, true});
        return;
    }
    loggedIn_ = true;
    if (offered.contains(kRefillCapability)) {
        refillTimer_.start(100ms);
    }
    if (earlyJob_) {
        onJob(*earlyJob_);
    }
}

Ending BlocknetPoolSource::endingFor(const QString& error) const {
    const QString reason = Text::tr("The pool refused the login. %1").arg(quoted(error));
    if (isBan(error)) {
        return {reason, error.startsWith("source") ? Seconds(16min) : Seconds(61min)};
    }
    return {reason, setup().timeouts.longestRetry,
            startsWithAny(error, {"invalid address", "pool requires", "this miner cannot mine"})};
}

void BlocknetPoolSource::onNotice(const QString& method, const QJsonObject& message) {
    const QJsonObject params = message["params"].toObject();
    if (method == "notification") {
        onNotification(params);
    } else if (method == "job" && loggedIn_) {
        onJob(params);
    } else if (method == "job") {
        earlyJob_ = params;
    }
}

void BlocknetPoolSource::onStray(const QJsonObject& message) {
    if (const QString error = json::errorText(message["error"]); isBan(error)) {
        end(endingFor(error));
    } else if (!error.isEmpty()) {
        log::warning(Text::tr("The pool says: %1").arg(quoted(error)));
    }
}

void BlocknetPoolSource::onJob(const QJsonObject& params) {
    const auto job = std::make_shared<BlocknetJob>(params, json::whole(params["height"], "height"), login_.network);
    job->id = json::text(params["job_id"], "job_id");
    job->sharesPerSecond = setup().sharesPerSecond.value_or(6); // pools take 120 in 10 s
    if (params["network_target"].isString()) {
        job->blockTarget = json::target(params["network_target"], "network_target");
    }
    const u64 last = json::whole(params["nonce_end"], "nonce_end");
    const u64 first = json::whole(params["nonce_start"], "nonce_start", last);
    if (job_) {
        const bool onlyNewTransactions =
            job->placeInChain() == job_->placeInChain() && job->header(0) != job_->header(0);
        const bool onlyNewRange = job->header(0) == job_->header(0) && job->target == job_->target;
        expireJobs(onlyNewTransactions || onlyNewRange ? kSameParentLifetime : kGrace);
    }
    job_ = job;
    nextRefill_ = std::min(nextRefill_, after(300ms)); // pools allow four a second
    publish(job, {first, last - first + 1});
}

void BlocknetPoolSource::onNotification(const QJsonObject& params) {
    const QString kind = params["kind"].toString();
    const QString message = quoted(params["message"].toString(kind));
    if (kind == "connection_limit") {
        end({Text::tr("The pool says: %1").arg(message),
             std::clamp<Seconds>(Seconds(params["retry_after_ms"].toDouble(30'000) / 1000), 1s, 1h)});
    } else if (kind == "miner_block_found") {
        emit blockAccepted(message);
    } else if (kind != "miner_update_available") { // that one is about another miner
        log::info(Text::tr("The pool says: %1").arg(message));
    }
}

void BlocknetPoolSource::refillIfLow() {
    if (!job_ || job_->nonces->fractionUsed() < 0.9 || Clock::now() < nextRefill_) {
        return;
    }
    nextRefill_ = Clock::time_point::max();
    request("refill", QJsonObject{{"job_id", job_->id}}, [this, asked = job_](const QJsonObject& reply) {
        if (reply["result"].isObject()) {
            // A newer job may have overtaken the reply.
            if (asked == job_) {
                onJob(reply["result"].toObject());
            }
        } else if (json::errorText(reply["error"]).startsWith("refill rate limited")) {
            nextRefill_ = after(1s);
        }
    });
}

void BlocknetPoolSource::send(const Share& share, int attempt) {
    const QJsonObject params{{"job_id", share.job->id},
                             {"nonce", static_cast<qint64>(share.nonce)},
                             {"claimed_hash", toHex(share.digest.left(32))},
                             {"miner_version", "adit/" ADIT_VERSION}};
    request("submit", params, [this, share, attempt](const QJsonObject& reply) {
        const QString error = json::errorText(reply["error"]);
        const bool mayPass = startsWithAny(error, {"server busy, retry", "rate limited, retry",
                                                   "candidate claim busy, retry", "candidate claim rate limited, retry",
                                                   "validation timeout", "hash computation failed"});
        if (reply["status"] == QJsonValue("ok") && reply["result"]["accepted"].toBool(true)) {
            emit answered(share.id, Outcome::Accepted, {});
        } else if (mayPass && attempt < kMaxResends && !share.job->expired()) {
            QTimer::singleShot(setup().timeouts.firstRetry * (1 << attempt) / 4, this,
                               [this, share, attempt] { send(share, attempt + 1); });
        } else {
            const bool stale = error.startsWith("stale job") || error.contains("block rejected as stale");
            emit answered(share.id,
                          stale     ? Outcome::Stale
                          : mayPass ? Outcome::Unanswered
                                    : Outcome::Rejected,
                          quoted(error));
            if (isBan(error)) {
                end(endingFor(error));
            }
        }
    });
}

} // namespace adit
