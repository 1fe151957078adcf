#include "engine/sources/node/node_source.h"

#include "engine/base/files.h"
#include "engine/base/log.h"
#include "engine/base/text.h"
#include "engine/sources/json_fields.h"
#include "engine/sources/node/block_template.h"

#include <QDir>

namespace adit {
namespace {

class SoloJob final : public CoinbaseJob {
public:
    SoloJob(bitcoin::BlockTemplate whole, Outbox outbox)
        : CoinbaseJob(whole.mining), whole_(std::move(whole)), outbox_(std::move(outbox)) {}

    [[nodiscard]] FoundBlock blockOf(const Share& share) const {
        return {whole_.height, toHex(share.digest),
                whole_.block(bitcoin::withNonce(share.header, share.nonce), share.roll)};
    }
    void keepBlock(const Share& share) const override { outbox_.keep(blockOf(share)); }

private:
    bitcoin::BlockTemplate whole_;
    Outbox outbox_;
};

QStringList usualBitcoinCookies() {
    QStringList files;
    for (const char* network : {"", "testnet3/", "testnet4/", "regtest/"}) {
        files << QDir::homePath() + "/.bitcoin/" + network + ".cookie";
    }
    return files;
}

QJsonArray templateRequest(const QString& longPollId = {}) {
    QJsonObject request{{"rules", QJsonArray{"segwit"}}};
    if (!longPollId.isEmpty()) {
        request["longpollid"] = longPollId;
    }
    return {request};
}

} // namespace

bool NodeSource::Reply::passing() const {
    constexpr std::array kNoPeersSyncingOrStarting{-9, -10, -28};
    return !error.isEmpty() && (code == 0 || std::ranges::count(kNoPeersSyncingOrStarting, code) > 0);
}

NodeSource::NodeSource(SourceSetup setup, bitcoin::Payee payee)
    : HttpSource(std::move(setup), usualBitcoinCookies()), payee_(std::move(payee)) {
    refresh_.setSingleShot(true);
    connect(&refresh_, &QTimer::timeout, this, &NodeSource::fetchTemplate);
}

QByteArray NodeSource::authorization(const QByteArray& cookie) const {
    return "Basic " +
           (cookie.isEmpty() ? (setup().pool.rpcUser + ':' + setup().pool.password).toUtf8() : cookie).toBase64();
}

void NodeSource::call(const QString& method, const QJsonArray& params, const std::function<void(const Reply&)>& onReply,
                      std::optional<Milliseconds> timeout) {
    const QJsonObject body{{"jsonrpc", "1.0"}, {"id", 1}, {"method", method}, {"params", params}};
    send({"/", body, timeout}, [this, onReply](const Response& response) {
        const QJsonValue error = response.body["error"];
        Reply reply{response.body["result"], error["code"].toInt(), response.problem};
        if (!error.isNull() && !error.isUndefined()) {
            reply.error = Text::tr("The node says: %1").arg(quoted(json::errorText(error)));
        } else if (reply.result.isUndefined() && reply.error.isEmpty()) {
            // Other JSON, as from a gateway, must not pass for the null that accepts a block.
            reply.error = Text::tr("%1 is missing or malformed").arg("result");
        }
        onReply(reply);
    });
}

void NodeSource::start() {
    call("getblockhash", {0}, [this](const Reply& reply) {
        if (reply.error.isEmpty()) {
            onGenesis(json::text(reply.result, "getblockhash"));
        } else {
            end({reply.error});
        }
    });
}

// Qubitcoin and Bitcoin share ports and address forms, so only this tells them apart.
void NodeSource::onGenesis(const QString& hash) {
    const Algorithm& algorithm = *setup().algorithm;
    const auto chain = std::ranges::find(algorithm.chains, hash, &Genesis::hash);
    if (chain == algorithm.chains.end()) {
        end({Text::tr("This is not a %1 node: its genesis block is %2").arg(algorithm.coin, quoted(hash)), {}, true});
    } else if (!payee_.networks.contains(chain->network)) {
        end({Text::tr("The node is on the %1 network, and the address is for another").arg(chain->network), {}, true});
    } else {
        outbox_ = Outbox(dataPath("blocks/" + algorithm.name + '-' + hash.right(8)));
        for (const FoundBlock& block : outbox_.waiting()) {
            submitBlock(block, {});
        }
        fetchTemplate();
    }
}

void NodeSource::fetchTemplate() {
    call("getblocktemplate", templateRequest(), [this, before = longPollsAnswered_](const Reply& reply) {
        // A long poll that overtook this reply may have brought a newer tip.
        if (before != longPollsAnswered_) {
            return;
        }
        if (reply.error.isEmpty()) {
            onTemplate(reply.result.toObject());
        } else if (reply.code != 0 && reply.passing()) {
            emit stalled(reply.error);
            refresh_.start(setup().timeouts.poll);
        } else {
            end({reply.error});
        }
    });
}

void NodeSource::longPoll(const QString& id) {
    if (id.isEmpty() || std::exchange(longPolling_, true)) {
        return;
    }
    call(
        "getblocktemplate", templateRequest(id),
        [this, id](const Reply& reply) {
            longPolling_ = false;
            // A node that answers at once with the same id has no long poll, and must not be asked in a loop.
            if (reply.error.isEmpty() && reply.result["longpollid"] != QJsonValue(id)) {
                ++longPollsAnswered_;
                onTemplate(reply.result.toObject());
            } else {
                refresh_.start(setup().timeouts.firstRetry);
            }
        },
        30min);
}

// Jobs are not expired at a new tip: a block that comes a moment late may still win the race.
void NodeSource::onTemplate(const QJsonObject& reply) {
    const bitcoin::BlockTemplate parsed = bitcoin::BlockTemplate::parse(reply, payee_.script, randomBytes(8));
    const auto job = std::make_shared<SoloJob>(parsed, outbox_);
    job->algorithm = setup().algorithm;
    job->id = QString::number(parsed.height);
    job->target = *job->blockTarget;
    job->versionMask = job->algorithm->rollableVersionBits;
    job->sharesPerSecond = 5;
    refresh_.start(setup().timeouts.poll * (parsed.longPollId.isEmpty() ? 1 : 6));
    longPoll(parsed.longPollId);
    publish(job, parsed.mining.space());
}

void NodeSource::submit(const Share& share) {
    submitBlock(dynamic_cast<const SoloJob&>(*share.job).blockOf(share), share.id);
}

void NodeSource::submitBlock(const FoundBlock& block, std::optional<u64> shareId) {
    const auto retry = [this, block, shareId](const Reply& reply) {
        log::warning(Text::tr("Block %1 is saved, and will be submitted again. %2").arg(block.hash, reply.error));
        QTimer::singleShot(setup().timeouts.firstRetry, this, [=, this] { submitBlock(block, shareId); });
    };
    call("submitblock", {toHex(block.bytes)}, [=, this](const Reply& submitted) {
        const QString reason = submitted.error.isEmpty() ? quoted(submitted.result.toString()) : submitted.error;
        if (submitted.passing()) {
            retry(submitted);
        } else if (!reason.isEmpty() && !reason.endsWith("duplicate") && !reason.contains("inconclusive")) {
            settleBlock(block, shareId, Outcome::Rejected, reason);
        } else {
            // Some nodes say nothing against a block that they only put aside.
            call("getblockhash", {static_cast<qint64>(block.height)}, [=, this](const Reply& best) {
                if (best.passing()) {
                    retry(best);
                } else {
                    settleBlock(block, shareId,
                                best.result == QJsonValue(block.hash) ? Outcome::Accepted : Outcome::Stale, reason);
                }
            });
        }
    });
}

void NodeSource::settleBlock(const FoundBlock& block, std::optional<u64> shareId, Outcome outcome,
                             const QString& reason) {
    if (outcome == Outcome::Rejected) {
        outbox_.markRejected(block);
        log::error(Text::tr("The node rejected block %1: %2").arg(block.hash, reason));
    } else {
        outbox_.remove(block);
    }
    if (shareId) {
        emit answered(*shareId, outcome, reason);
    }
    if (outcome == Outcome::Accepted) {
        emit blockAccepted(Text::tr("%1 at height %2").arg(block.hash).arg(block.height));
        if (!longPolling_) {
            fetchTemplate();
        }
    }
}

} // namespace adit
