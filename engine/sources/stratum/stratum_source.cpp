#include "engine/sources/stratum/stratum_source.h"

#include "engine/base/log.h"
#include "engine/base/text.h"
#include "engine/sources/json_fields.h"

namespace adit {
namespace {

constexpr const char* kAgent = "adit/" ADIT_VERSION;

} // namespace

void StratumSource::greet() {
    // Many pools never answer this one.
    const QJsonObject rolling{{"version-rolling.mask", toHexNumber(setup().algorithm->rollableVersionBits)},
                              {"version-rolling.min-bit-count", 4}};
    request(
        "mining.configure", QJsonArray{QJsonArray{"version-rolling"}, rolling},
        [this](const QJsonObject& reply) {
            const QJsonValue mask = reply["result"]["version-rolling.mask"];
            if (reply["result"]["version-rolling"] == QJsonValue(true) && mask.isString()) {
                setVersionMask(mask);
            }
        },
        Reply::Optional);
    request("mining.subscribe", QJsonArray{kAgent}, [this](const QJsonObject& reply) {
        const QJsonValue result = reply["result"];
        if (!result.isArray()) {
            end({Text::tr("The pool refused to subscribe: %1").arg(quoted(json::errorText(reply["error"])))});
            return;
        }
        extranonce_ = stratum::Extranonce::parse(result[1], result[2]);
        authorize();
    });
}

void StratumSource::authorize() {
    const QString password = setup().pool.password.isEmpty() ? "x" : setup().pool.password;
    request("mining.authorize", QJsonArray{login(), password}, [this](const QJsonObject& reply) {
        if (const stratum::Verdict verdict = stratum::verdictOf(reply); verdict.outcome != Outcome::Accepted) {
            end({Text::tr("The pool refused the login. %1").arg(quoted(verdict.reason)).trimmed(),
                 setup().timeouts.longestRetry});
            return;
        }
        authorized_ = true;
        request(
            "mining.extranonce.subscribe", QJsonArray{}, [](const QJsonObject&) {}, Reply::Optional);
        publishOffer();
    });
}

void StratumSource::onNotice(const QString& method, const QJsonObject& message) {
    const QJsonValue params = message["params"];
    const auto answer = [&](const QJsonValue& result, const QJsonValue& error) {
        if (const QJsonValue id = message["id"]; !id.isNull() && !id.isUndefined()) {
            channel().send({{"id", id}, {"result", result}, {"error", error}});
        }
    };
    if (method == "mining.notify") {
        offer_ = {stratum::Notify::parse(params), difficulty_, extranonce_};
        if (offer_->notify.clean) {
            expireJobs(0s);
        }
        publishOffer();
    } else if (method == "mining.set_difficulty") {
        difficulty_ = stratum::parseDifficulty(params);
    } else if (method == "mining.set_extranonce") {
        extranonce_ = stratum::Extranonce::parse(params[0], params[1]);
    } else if (method == "mining.set_version_mask") {
        setVersionMask(params[0]);
    } else if (method == "client.reconnect") {
        followRedirect(params);
    } else if (method == "client.show_message") {
        log::info(Text::tr("The pool says: %1").arg(quoted(params[0].toString())));
    } else if (method == "client.get_version") {
        answer(kAgent, {});
    } else if (method == "mining.ping") {
        answer("pong", {});
    } else {
        answer({}, QJsonArray{20, "unknown method", QJsonValue()});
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
    if (!authorized_ || !offer_) {
        return;
    }
    const auto job = std::make_shared<CoinbaseJob>(offer_->notify.with(offer_->extranonce.value_or(*extranonce_)));
    job->algorithm = setup().algorithm;
    job->id = offer_->notify.jobId;
    job->target = stratumTarget(offer_->difficulty);
    job->versionMask = versionMask_;
    job->sharesPerSecond = setup().sharesPerSecond.value_or(20);
    publish(job, job->blockTemplate().space());
}

void StratumSource::submit(const Share& share) {
    const auto& job = dynamic_cast<const CoinbaseJob&>(*share.job);
    QJsonArray params{login(), job.id, toHex(job.blockTemplate().gap(share.roll)),
                      toHexNumber(job.blockTemplate().header.time), toHexNumber(static_cast<u32>(share.nonce))};
    if (job.versionMask != 0) {
        params.append(toHexNumber(bitcoin::versionOf(share.header) & job.versionMask));
    }
    request("mining.submit", params, [this, id = share.id](const QJsonObject& reply) {
        const stratum::Verdict verdict = stratum::verdictOf(reply);
        emit answered(id, verdict.outcome, quoted(verdict.reason));
    });
}

QString StratumSource::login() const {
    return setup().pool.wallet.login();
}

} // namespace adit
