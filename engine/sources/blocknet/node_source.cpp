#include "engine/sources/blocknet/node_source.h"

#include "engine/base/text.h"
#include "engine/sources/blocknet/address.h"
#include "engine/sources/json_fields.h"

#include <QDir>
#include <QRandomGenerator>

namespace adit {
namespace {

// A template lasts ten minutes, so replacing it this often needs no renewal, and brings in new fees.
constexpr Milliseconds kTemplateRefresh = 60s;
constexpr Seconds kTemplateLifetime = 8min;
constexpr int kOk = 200;

class TemplateJob final : public BlocknetJob {
public:
    TemplateJob(const QJsonObject& reply, BlocknetNetwork network)
        : BlocknetJob(reply, json::whole(reply["block"]["header"]["Height"], "Height"), network),
          block_(reply["block"].toObject()) {}

    [[nodiscard]] QJsonObject blockWith(u64 nonce) const {
        QJsonObject block = block_;
        QJsonObject header = block["header"].toObject();
        header["Nonce"] = static_cast<qint64>(nonce);
        block["header"] = header;
        return block;
    }

private:
    QJsonObject block_;
};

QStringList usualCookies() {
    const QString launcher = qEnvironmentVariable("BNT_CONFIG_DIR", QDir::homePath() + "/.config/bnt");
    return {launcher + "/data/mainnet/api.cookie", "blocknet-data-mainnet/api.cookie"};
}

} // namespace

BlocknetNodeSource::BlocknetNodeSource(SourceSetup setup) : HttpSource(std::move(setup), usualCookies()) {
    refresh_.setSingleShot(true);
    connect(&refresh_, &QTimer::timeout, this, &BlocknetNodeSource::fetchTemplate);
    connect(&poll_, &QTimer::timeout, this, &BlocknetNodeSource::pollStatus);
}

QByteArray BlocknetNodeSource::authorization(const QByteArray& cookie) const {
    return "Bearer " + (cookie.isEmpty() ? setup().pool.password.toUtf8() : cookie);
}

void BlocknetNodeSource::start() {
    fetchTemplate();
    poll_.start(setup().timeouts.poll);
}

void BlocknetNodeSource::fetchTemplate() {
    if (std::exchange(fetching_, true)) {
        fetchAgain_ = true;
        return;
    }
    const QString& address = setup().pool.wallet.address;
    send({"/api/mining/blocktemplate" + (address.isEmpty() ? "" : "?address=" + address)},
         [this](const Response& response) {
             fetching_ = false;
             onTemplate(response);
             if (std::exchange(fetchAgain_, false)) {
                 fetchTemplate();
             }
         });
}

void BlocknetNodeSource::onTemplate(const Response& response) {
    constexpr int kUnavailable = 503;
    const QJsonObject& reply = response.body;
    const QString error = response.problem.isEmpty() ? quoted(reply["error"].toString()) : response.problem;
    if (response.status == kUnavailable) {
        const bool tipMoved = reply["code"] == QJsonValue("mining_template_tip_changed");
        if (!tipMoved) {
            emit stalled(Text::tr("The node says: %1").arg(error));
        }
        refresh_.start(
            std::max(std::chrono::ceil<Milliseconds>(response.retryAfter), tipMoved ? 100ms : setup().timeouts.poll));
        return;
    }
    if (response.status != kOk || !response.problem.isEmpty()) {
        end({error, {}, error.startsWith("invalid address")});
        return;
    }
    const QString paid = json::text(reply["reward_address_used"], "reward_address_used", 2000);
    if (!setup().pool.wallet.address.isEmpty() && paid != setup().pool.wallet.address) {
        end({Text::tr("The node would pay %1, not your address").arg(quoted(paid)), {}, true});
        return;
    }
    const auto job = std::make_shared<TemplateJob>(reply, blocknet::checkAddress(paid));
    job->id = json::text(reply["template_id"], "template_id");
    job->blockTarget = job->target;
    job->sharesPerSecond = 1;
    job->expireWithin(kTemplateLifetime);
    if (job_ && job_->placeInChain() != job->placeInChain()) {
        expireJobs(0s);
    }
    job_ = job;
    refresh_.start(kTemplateRefresh);
    listenForBlocks();
    // Rigs that get the same template must not try the same nonces.
    publish(job, {QRandomGenerator::system()->generate64() >> 2, 1ULL << 62});
}

void BlocknetNodeSource::listenForBlocks() {
    if (std::exchange(listening_, true)) {
        return;
    }
    // The node sends a comment every 30 s.
    QNetworkReply* const events = open({"/api/events", {}, 90s});
    connect(events, &QNetworkReply::readyRead, this, [this, events] {
        while (events->canReadLine()) {
            if (events->readLine().simplified().replace(" ", "") == "event:new_block") {
                fetchTemplate();
            }
        }
    });
    connect(events, &QNetworkReply::finished, this, [this] { listening_ = false; });
}

// In case an event was missed, or the node has gone.
void BlocknetNodeSource::pollStatus() {
    send({"/api/status"}, [this](const Response& response) {
        const QString best = response.body["best_hash"].toString();
        if (std::exchange(bestHash_, best) != best || response.status == 0) {
            fetchTemplate();
        }
    });
}

void BlocknetNodeSource::submit(const Share& share) {
    postBlock(share, {{"template_id", share.job->id}, {"nonce", static_cast<qint64>(share.nonce)}});
}

void BlocknetNodeSource::postBlock(const Share& share, const QJsonObject& body) {
    send({"/api/mining/submitblock", body}, [this, share, body](const Response& response) {
        constexpr int kBadRequest = 400;
        const QString error = response.body["error"].toString();
        if (response.body["accepted"].toBool()) {
            emit answered(share.id, Outcome::Accepted, {});
            emit blockAccepted(quoted(response.body["hash"].toString()));
            fetchTemplate();
        } else if (error.startsWith("unknown or expired template_id") && body.contains("template_id")) {
            postBlock(share, dynamic_cast<const TemplateJob&>(*share.job).blockWith(share.nonce));
        } else if (response.status == kBadRequest) {
            emit answered(share.id, error.contains("stale") ? Outcome::Stale : Outcome::Rejected, quoted(error));
        } else if (share.job->expired()) {
            emit answered(share.id, Outcome::Unanswered, error.isEmpty() ? response.problem : quoted(error));
        } else {
            QTimer::singleShot(setup().timeouts.firstRetry / 2, this, [this, share, body] { postBlock(share, body); });
        }
    });
}

} // namespace adit
