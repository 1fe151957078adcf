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
    return std::ranges::any_of(prefixes,
                               [&](const char* prefix) { return text.startsWith(prefix, Qt::CaseInsensitive); });
}

bool isBan(const QString& error) {
    return startsWithAny(error, {"source banned", "address quarantined"});
}

bool isHopeless(const QString& error) {
    return startsWithAny(error, {"invalid address", "invalid login params", "pool requires", "this miner cannot mine",
                                 "this shared exchange address requires", "memo payouts require"});
}

bool isOk(const QJsonObject& reply) {
    const QJsonValue status = reply["status"];
    const QJsonValue result = reply["result"];
    return !json::isError(reply["error"]) && json::truth(result.isObject() ? result["accepted"] : result) != false &&
           (json::isAbsent(status) ? !json::isAbsent(result) : status.toString().toLower() == "ok");
}

const BlocknetJob& jobOf(const Share& share) {
    return dynamic_cast<const BlocknetJob&>(*share.job);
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
    // The pool aims at a share in 30 s, and keeps a wrong hint within four times its own choice.
    if (setup().expectedRate > 0) {
        params["difficulty_hint"] = static_cast<qint64>(std::clamp(30 * setup().expectedRate, 1.0, 0x1p50));
    }
    request("login", params, [this](const QJsonObject& reply) { onLogin(reply); });
    keepalive_.start(setup().timeouts.keepalive);
}

void BlocknetPoolSource::onLogin(const QJsonObject& reply) {
    if (!isOk(reply)) {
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
    if (newestParams_) {
        onJob(QJsonObject(*newestParams_));
    }
}

Ending BlocknetPoolSource::endingFor(const QString& error) const {
    const QString reason = Text::tr("The pool refused the login. %1").arg(quoted(error));
    if (isBan(error)) {
        return {reason, error.startsWith("source") ? Seconds(16min) : Seconds(61min)};
    }
    return {reason, setup().timeouts.longestRetry, isHopeless(error)};
}

bool BlocknetPoolSource::onNotice(const QString& method, const QJsonObject& message) {
    const QJsonObject params = message["params"].toObject();
    if (method == "notification") {
        onNotification(params);
    } else if (method == "job" && loggedIn_) {
        onJob(params);
    } else if (method == "job") {
        newestParams_ = params;
    }
    return method == "notification" || method == "job";
}

void BlocknetPoolSource::onStray(const QJsonObject& message) {
    const QString error = json::errorText(message["error"]);
    // The pool checks some shares after it has accepted them.
    if (isBan(error) && job_ && job_->isGuess()) {
        emit alarm(guessAgain(setup().quirks->fork).explanation);
    }
    if (isBan(error) || isHopeless(error)) {
        end(endingFor(error));
    } else {
        LineSource::onStray(message);
    }
}

void BlocknetPoolSource::onJob(const QJsonObject& params) {
    const auto job = std::make_shared<BlocknetJob>(params, params["height"], login_.network, setup());
    job->id = json::text(params["job_id"], "job_id");
    job->sharesPerSecond = setup().sharesPerSecond.value_or(6); // pools take 120 in 10 s
    if (!params["network_target"].toString().isEmpty()) {
        job->blockTarget = json::target(params["network_target"], "network_target");
    }
    NonceSpace space = ownNonces();
    if (!json::isAbsent(params["nonce_start"]) || !json::isAbsent(params["nonce_end"])) {
        const u64 last = json::whole(params["nonce_end"], "nonce_end");
        const u64 first = json::whole(params["nonce_start"], "nonce_start", last);
        space = {first, last - first + 1};
    }
    if (job_) {
        const bool onlyNewTransactions =
            job->placeInChain() == job_->placeInChain() && job->header(0) != job_->header(0);
        const bool onlyNewRange = job->header(0) == job_->header(0) && job->target == job_->target;
        expireJobs(onlyNewTransactions || onlyNewRange ? kSameParentLifetime : kGrace);
    }
    job_ = job;
    newestParams_ = params;
    nextRefill_ = std::min(nextRefill_, after(300ms)); // pools allow four a second
    refillDelay_ = {};
    refillProblem_.clear();
    publish(job, space);
}

void BlocknetPoolSource::onNotification(const QJsonObject& params) {
    const QString kind = params["kind"].toString();
    const QString message = quoted(params["message"].toString(kind));
    if (kind == "connection_limit") {
        end({Text::tr("The pool says: %1").arg(message),
             std::clamp<Seconds>(Seconds(json::number(params["retry_after_ms"]).value_or(30'000) / 1000), 1s, 1h)});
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
    request(
        "refill", QJsonObject{{"job_id", job_->id}},
        [this, asked = job_](const QJsonObject& reply) {
            // A newer job may have overtaken the reply.
            if (asked == job_) {
                onRefill(reply);
            }
        },
        Reply::Expected);
}

void BlocknetPoolSource::onRefill(const QJsonObject& reply) {
    if (reply["result"].isObject() && !json::isError(reply["error"])) {
        onJob(reply["result"].toObject());
        return;
    }
    const QString error = json::errorText(reply["error"]);
    refillProblem_ = error.isEmpty() ? QString() : Text::tr("The pool says: %1").arg(quoted(error));
    if (isBan(error)) {
        end(endingFor(error));
    } else if (!startsWithAny(error, {"refill limit reached", "stale job"})) {
        const Timeouts& timeouts = setup().timeouts;
        refillDelay_ = std::clamp<Seconds>(2 * refillDelay_, timeouts.firstRetry / 2, 8 * timeouts.firstRetry);
        nextRefill_ = after(refillDelay_);
    }
}

// One wrong hash can bring a ban, so a guess is tried on one share.
LineSource::Standing BlocknetPoolSource::standingOf(const Share& share) const {
    if (jobOf(share).isWrongGuess(*setup().quirks)) {
        return Standing::Wrong;
    }
    return jobOf(share).isGuess() && !setup().quirks->fork.confirmed ? Standing::Doubtful : Standing::Sound;
}

void BlocknetPoolSource::sendAttempt(const Share& share, int attempt) {
    const QJsonObject params{{"job_id", share.job->id},
                             {"nonce", static_cast<qint64>(share.nonce)},
                             {"claimed_hash", toHex(share.digest.left(32))},
                             {"miner_version", "adit/" ADIT_VERSION}};
    const auto onReply = [this, share, attempt](const QJsonObject& reply) {
        const QString error = json::errorText(reply["error"]);
        const bool mayPass = startsWithAny(error, {"server busy, retry", "rate limited, retry",
                                                   "candidate claim busy, retry", "candidate claim rate limited, retry",
                                                   "validation timeout", "hash computation failed"});
        if (isOk(reply)) {
            setup().quirks->fork.confirmed |= standingOf(share) == Standing::Doubtful;
            conclude(share, Outcome::Accepted, {});
        } else if (mayPass && attempt < kMaxResends && !share.job->expired()) {
            QTimer::singleShot(setup().timeouts.firstRetry * (1 << attempt) / 4, this,
                               [this, share, attempt] { sendAttempt(share, attempt + 1); });
        } else if (mayPass || reply.isEmpty()) {
            conclude(share, Outcome::Unanswered, mayPass ? quoted(error) : Text::tr("No reply came"));
        } else if (startsWithAny(error, {"stale job"}) || error.contains("block rejected as stale")) {
            conclude(share, Outcome::Stale, quoted(error));
        } else {
            onRefusal(share, error);
        }
    };
    request("submit", params, onReply, Reply::Expected);
}

void BlocknetPoolSource::onRefusal(const Share& share, const QString& error) {
    const Standing standing = standingOf(share);
    const bool forOtherCause = startsWithAny(error, {"duplicate share", "nonce out of", "job not assigned"});
    const bool hashIsWrong = isBan(error) || startsWithAny(error, {"invalid share proof"});
    const bool guessIsWrong = standing == Standing::Doubtful
                                  ? !forOtherCause
                                  : standing == Standing::Sound && jobOf(share).isGuess() && hashIsWrong;
    const NextGuess next = guessIsWrong ? guessAgain(setup().quirks->fork) : NextGuess{true, {}};
    if (guessIsWrong) {
        emit alarm(next.explanation);
    }
    if (!next.possible || isBan(error)) {
        emit answered(share.id, Outcome::Rejected, quoted(error));
        end(next.possible ? endingFor(error) : Ending{next.explanation, {}, true});
        return;
    }
    if (guessIsWrong) {
        expireJobs(0s);
        onJob(QJsonObject(*newestParams_));
    }
    conclude(share, Outcome::Rejected, quoted(error));
}

} // namespace adit
