#include "engine/sources/stratum/stratum_source.h"

#include "engine/base/log.h"
#include "engine/base/text.h"
#include "engine/sources/json_fields.h"

namespace adit {
namespace {

constexpr const char* kAgent = "adit/" ADIT_VERSION;

class StratumJob final : public CoinbaseJob {
public:
    using CoinbaseJob::CoinbaseJob;

    QJsonValue idAsSent;
    Uint256 announcedTarget{}; // in force when the job came
};

// A pool that is down hangs up too, so a request that is left out comes back if that does not help.
bool isLeftOut(int connectionsLostAtIt) {
    return connectionsLostAtIt % 3 == 1;
}

} // namespace

void StratumSource::greet() {
    greeted_ = true;
    if (!isLeftOut(setup().quirks->lostAtConfigure)) {
        configure();
    }
    request("mining.subscribe", QJsonArray{kAgent}, [this](const QJsonObject& reply) {
        const QJsonValue result = reply["result"];
        if (!result.isArray()) {
            lose(Text::tr("The pool refused to subscribe: %1").arg(quoted(json::errorText(reply["error"]))));
            return;
        }
        extranonce_ = stratum::Extranonce::parse(result[1], result[2]);
        authorize();
    });
}

void StratumSource::configure() {
    const QJsonObject rolling{{"version-rolling.mask", toHexNumber(setup().algorithm->rollableVersionBits)},
                              {"version-rolling.min-bit-count", 4}};
    request(
        "mining.configure", QJsonArray{QJsonArray{"version-rolling"}, rolling},
        [this](const QJsonObject& reply) {
            const QJsonValue mask = reply["result"]["version-rolling.mask"];
            if (json::truth(reply["result"]["version-rolling"]) == true && !json::isAbsent(mask)) {
                setVersionMask(mask);
            }
        },
        Reply::Optional);
}

void StratumSource::authorize() {
    const Pool& pool = setup().pool;
    const QJsonArray login{pool.wallet.login(), pool.password.isEmpty() ? "x" : pool.password};
    request("mining.authorize", login, [this](const QJsonObject& reply) {
        if (const stratum::Verdict verdict = stratum::verdictOf(reply); verdict.outcome != Outcome::Accepted) {
            end({Text::tr("The pool refused the login. %1").arg(quoted(verdict.reason)).trimmed(),
                 setup().timeouts.longestRetry});
            return;
        }
        authorizedAt_ = Clock::now();
        if (!isLeftOut(setup().quirks->lostAtExtranonce)) {
            request(
                "mining.extranonce.subscribe", QJsonArray{}, [](const QJsonObject&) {}, Reply::Optional);
        }
        publishOffer();
    });
}

void StratumSource::onLost() {
    Quirks& quirks = *setup().quirks;
    const auto suspect = [this](int& lost, const char* method) {
        if (isLeftOut(++lost)) {
            warn(Text::tr("The next try leaves out %1, which some pools hang up on").arg(method));
        }
    };
    if (!authorizedAt_) {
        if (greeted_) {
            suspect(quirks.lostAtConfigure, "mining.configure");
        }
    } else if (!gotVerdict_ && since(*authorizedAt_) < setup().timeouts.reply / 4) {
        suspect(quirks.lostAtExtranonce, "mining.extranonce.subscribe");
    } else if (since(*authorizedAt_) > setup().timeouts.silence) {
        // They may have been blamed wrongly, and asking again costs a second.
        quirks.lostAtConfigure = quirks.lostAtExtranonce = 0;
    }
}

bool StratumSource::onNotice(const QString& method, const QJsonObject& message) {
    const QJsonValue params = message["params"];
    const auto answer = [&](const QJsonValue& result, const QJsonValue& error) {
        if (const QJsonValue id = message["id"]; !json::isAbsent(id)) {
            channel().send({{"id", id}, {"result", result}, {"error", error}});
        }
    };
    if (method == "mining.notify") {
        onNotify(params);
    } else if (method == "mining.set_difficulty") {
        setTarget(stratumTarget(stratum::parseDifficulty(params)));
    } else if (method == "mining.set_target") {
        setTarget(json::target(stratum::soleParameter(params), "target"));
    } else if (method == "mining.set_extranonce") {
        const bool sameSize = json::isAbsent(params[1]) && extranonce_;
        extranonce_ = stratum::Extranonce::parse(params[0], sameSize ? extranonce_->secondBytes : params[1]);
    } else if (method == "mining.set_version_mask") {
        setVersionMask(stratum::soleParameter(params));
    } else if (method == "client.reconnect") {
        followRedirect(params);
    } else if (method == "client.show_message") {
        log::info(Text::tr("The pool says: %1").arg(quoted(stratum::soleParameter(params).toVariant().toString())));
    } else if (method == "client.get_version") {
        answer(kAgent, {});
    } else if (method == "mining.ping") {
        answer("pong", {});
    } else {
        answer({}, QJsonArray{20, "unknown method", QJsonValue()});
        return false;
    }
    return true;
}

void StratumSource::onNotify(const QJsonValue& params) {
    const stratum::Notify notify = stratum::Notify::parse(params);
    const bool newBlock = offer_ && offer_->notify.block.header.previous != notify.block.header.previous;
    if (notify.clean || (newBlock && json::isAbsent(params[8]))) {
        expireJobs(0s);
    }
    offer_ = {notify, target_, extranonce_};
    publishOffer();
}

void StratumSource::setTarget(const Uint256& target) {
    if (std::exchange(target_, target) == target) {
        return;
    }
    easyShares_ = EasyShares::Untried;
    // A higher difficulty that comes with the login is meant for the first job.
    if (offer_ && !sentShare_) {
        offer_->target = std::min(offer_->target, target);
    }
    retarget();
}

Uint256 StratumSource::targetToMine() const {
    if (easyShares_ == EasyShares::Refused) {
        return std::min(offer_->target, target_);
    }
    if (const std::optional<bool> atOnce = setup().quirks->difficultyBindsAtOnce) {
        return *atOnce ? target_ : offer_->target;
    }
    return std::max(offer_->target, target_);
}

void StratumSource::retarget() {
    if (const JobPtr job = newestJob(); job && offer_ && job->target != targetToMine()) {
        publishOffer();
    }
}

void StratumSource::setVersionMask(const QJsonValue& mask) {
    const u32 granted = json::hexNumber(mask, "version-rolling.mask");
    // It binds at once, so shares that were rolled under the old one would be rejected.
    if (const u32 before = std::exchange(versionMask_, granted); before != granted) {
        if (before != 0) {
            expireJobs(0s);
        }
        publishOffer();
    }
}

// The message is not authenticated, so it may pick another port of the same host and no more.
void StratumSource::followRedirect(const QJsonValue& params) {
    const QString host = params[0].toString();
    const int port = params[1].toVariant().toInt();
    if (!host.isEmpty() && host.compare(setup().endpoint.host, Qt::CaseInsensitive) != 0) {
        log::warning(Text::tr("Ignored the pool's request to move to another host, %1").arg(quoted(host)));
        return;
    }
    end({Text::tr("The pool asked for a new connection"), Seconds(std::clamp(params[2].toVariant().toInt(), 0, 300)),
         false, static_cast<quint16>(port > 0 && port <= 0xffff ? port : 0)});
}

void StratumSource::publishOffer() {
    if (!authorizedAt_ || !offer_) {
        return;
    }
    const auto job = std::make_shared<StratumJob>(offer_->notify.with(offer_->extranonce.value_or(*extranonce_)));
    job->algorithm = setup().algorithm;
    job->id = offer_->notify.jobId;
    job->idAsSent = offer_->notify.idAsSent;
    job->target = targetToMine();
    job->announcedTarget = offer_->target;
    job->versionMask = versionMask_;
    job->sharesPerSecond = setup().sharesPerSecond.value_or(20);
    publish(job, job->blockTemplate().space());
}

bool StratumSource::isEasy(const Share& share) const {
    const Uint256 harder = std::min(dynamic_cast<const StratumJob&>(*share.job).announcedTarget, target_);
    return share.job->target > harder && toUint256(share.digest) > harder && !share.mayBeBlock();
}

LineSource::Standing StratumSource::standingOf(const Share& share) const {
    if (easyShares_ == EasyShares::Taken || !isEasy(share)) {
        return Standing::Sound;
    }
    return easyShares_ == EasyShares::Untried ? Standing::Doubtful : Standing::Wrong;
}

void StratumSource::send(const Share& share) {
    const auto& job = dynamic_cast<const StratumJob&>(*share.job);
    QJsonArray params{setup().pool.wallet.login(), job.idAsSent, toHex(job.blockTemplate().gap(share.roll)),
                      toHexNumber(job.blockTemplate().header.time), toHexNumber(static_cast<u32>(share.nonce))};
    if (job.versionMask != 0) {
        params.append(toHexNumber(bitcoin::versionOf(share.header) & job.versionMask));
    }
    sentShare_ = true;
    request(
        "mining.submit", params,
        [this, share](const QJsonObject& reply) { onVerdict(share, stratum::verdictOf(reply)); }, Reply::Expected);
}

void StratumSource::onVerdict(const Share& share, const stratum::Verdict& verdict) {
    gotVerdict_ = true;
    // Pools have no common word for "too easy", so any rejection of such a share is taken to mean it.
    if (isEasy(share) && verdict.outcome == Outcome::Rejected) {
        easyShares_ = EasyShares::Refused;
        setup().quirks->difficultyBindsAtOnce = toUint256(share.digest) > target_;
        retarget();
    } else if (isEasy(share) && verdict.outcome == Outcome::Accepted && isOnTrial(share)) {
        easyShares_ = EasyShares::Taken;
    }
    conclude(share, verdict.outcome, quoted(verdict.reason));
}

} // namespace adit
