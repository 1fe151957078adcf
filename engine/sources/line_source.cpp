#include "engine/sources/line_source.h"

#include "engine/base/bytes.h"
#include "engine/base/text.h"
#include "engine/sources/json_fields.h"
#include "engine/sources/network.h"

#include <QSslSocket>

namespace adit {
namespace {

QString wrongPortHint() {
    return Text::tr("A line was not a JSON object. Are the port and the scheme right?");
}

} // namespace

void LineSource::adopt(QTcpSocket* socket) {
    channel_ = new JsonChannel(socket, kMaxLineBytes, this);
    connect(channel_, &JsonChannel::received, this,
            [this](const QJsonObject& message) { guarded([&] { dispatch(message); }); });
    connect(channel_, &JsonChannel::garbled, this, &LineSource::skip);
    connect(channel_, &JsonChannel::broke, this, &LineSource::lose);
    connect(this, &Source::ended, channel_, &JsonChannel::close);
    connect(&deadlineTimer_, &QTimer::timeout, this, [this] {
        guarded([this] { checkReplies(); });
        guarded([this] { checkNonces(); });
    });
    deadlineTimer_.start(std::min(setup().timeouts.reply / 20, setup().timeouts.outOfNonces / 4));
}

void LineSource::startOn(QTcpSocket* connected) {
    adopt(connected);
    greet();
}

void LineSource::start() {
    const Endpoint& endpoint = setup().endpoint;
    QTcpSocket* const socket = endpoint.tls ? new QSslSocket : new QTcpSocket;
    adopt(socket);
    socket->setProxy(proxyFor(setup()));

    auto* const secure = qobject_cast<QSslSocket*>(socket);
    if (secure == nullptr) {
        connect(socket, &QTcpSocket::connected, this, [this] { greet(); });
        socket->connectToHost(endpoint.host, endpoint.port);
        return;
    }
    connect(secure, &QSslSocket::sslErrors, this, [this, secure](const QList<QSslError>& errors) {
        if (secure->peerVerifyMode() == QSslSocket::VerifyPeer) {
            // The error may be about an authority, but only the pool's own certificate can be pinned.
            const QString fingerprint = toHex(secure->peerCertificate().digest(QCryptographicHash::Sha256));
            end({Text::tr("%1. If the pool publishes the fingerprint %2, pin it to connect.")
                     .arg(errors.first().errorString(), fingerprint)});
        }
    });
    connect(secure, &QSslSocket::encrypted, this, [this, secure] {
        if (const QString mismatch = pinMismatch(setup().pool, secure->peerCertificate()); mismatch.isEmpty()) {
            greet();
        } else {
            end({mismatch});
        }
    });
    secure->setSslConfiguration(tlsFor(setup().pool));
    secure->connectToHostEncrypted(endpoint.host, endpoint.port);
}

void LineSource::submit(const Share& share) {
    const Standing standing = standingOf(share);
    if (standing == Standing::Wrong) {
        emit answered(share.id, Outcome::Dropped, Text::tr("The pool has refused one like it"));
    } else if (standing == Standing::Doubtful && onTrial_) {
        held_.push_back(share);
    } else {
        onTrial_ = standing == Standing::Doubtful ? share.id : onTrial_;
        send(share);
    }
}

void LineSource::conclude(const Share& share, Outcome outcome, const QString& reason) {
    emit answered(share.id, outcome, reason);
    if (!isOnTrial(share) || hasEnded()) {
        return;
    }
    onTrial_.reset();
    for (const Share& held : std::exchange(held_, {})) {
        if (held.job->expired() && standingOf(held) != Standing::Wrong) {
            emit answered(held.id, Outcome::Stale, {});
        } else {
            submit(held);
        }
    }
}

void LineSource::request(const QString& method, const QJsonValue& params, OnReply onReply, Reply need) {
    const qint64 id = nextId_++;
    requests_[id] = {std::move(onReply), need, Clock::now()};
    channel_->send({{"id", id}, {"method", method}, {"params", params}});
}

void LineSource::dispatch(const QJsonObject& message) {
    lastHeard_ = Clock::now();
    lostInSilence_ = 0;
    spokeJson_ = true;
    const QString method = message["method"].toString();
    // Some pools repeat the method in the reply, and some give the id back as text.
    const bool isReply = method.isEmpty() || (!message.contains("params") && message.contains("result"));
    if (auto request = requests_.extract(isReply ? message["id"].toVariant().toLongLong() : 0)) {
        request.mapped().onReply(message);
    } else if (!admitUnasked()) {
        return;
    } else if (isReply) {
        onStray(message);
    } else if (!onNotice(method, message)) {
        warnOnce(quoted(method), Text::tr("Skipped a message of the unknown kind \"%1\"").arg(quoted(method)));
    }
}

void LineSource::onStray(const QJsonObject& message) {
    if (const QString error = quoted(json::errorText(message["error"])); !error.isEmpty()) {
        warnOnce(error, Text::tr("The pool says: %1").arg(error));
    }
}

void LineSource::skip(const QByteArray& line) {
    const bool binary = std::ranges::any_of(line, [](char byte) { return byte >= 0 && byte < '\t'; });
    garbled_ = true;
    if (!spokeJson_ && (binary || line.startsWith("HTTP/"))) {
        end({wrongPortHint()});
    } else if (admitUnasked()) {
        warnOnce({}, Text::tr("Skipped a line that is not a JSON object: %1").arg(quoted(QString::fromUtf8(line))));
    }
}

bool LineSource::admitUnasked() {
    if (since(countingSince_) > 1s) {
        countingSince_ = Clock::now();
        unasked_ = 0;
    }
    if (++unasked_ > kMaxUnaskedPerSecond) {
        end({Text::tr("The pool sent over %1 messages in a second").arg(kMaxUnaskedPerSecond)});
    }
    return !hasEnded();
}

void LineSource::warnOnce(const QString& topic, const QString& line) {
    constexpr qsizetype kMaxTopics = 20;
    if (warned_.size() < kMaxTopics && !warned_.contains(topic)) {
        warned_.insert(topic);
        warn(line);
    }
}

void LineSource::lose(const QString& reason) {
    if (!hasEnded()) {
        onLost();
        end({garbled_ && !spokeJson_ ? wrongPortHint() : reason});
    }
}

void LineSource::checkReplies() {
    const Timeouts& timeouts = setup().timeouts;
    const auto overdue = [&timeouts](const auto& entry) {
        return entry.second.need != Reply::Optional && since(entry.second.sent) > timeouts.reply;
    };
    for (auto found = std::ranges::find_if(requests_, overdue); found != requests_.end() && !hasEnded();
         found = std::ranges::find_if(requests_, overdue)) {
        const Request request = std::move(requests_.extract(found).mapped());
        if (request.need == Reply::Expected) {
            request.onReply({});
        }
        // One reply may be lost. Two, with not a word since they were asked for, mean a dead connection.
        if (request.need == Reply::Required || (request.sent > lastHeard_ && ++lostInSilence_ == 2)) {
            lose(Text::tr("The pool did not reply within %1").arg(formatDuration(timeouts.reply)));
        }
    }
    if (since(lastHeard_) > timeouts.silence) {
        end({Text::tr("The pool has been silent for %1").arg(formatDuration(timeouts.silence))});
    }
}

void LineSource::checkNonces() {
    const JobPtr job = newestJob();
    if (!job || job->nonces->fractionUsed() < 1) {
        return;
    }
    if (std::exchange(usedUp_, job) != job) {
        usedUpAt_ = Clock::now();
    } else if (usedUpAt_ && since(*usedUpAt_) > setup().timeouts.outOfNonces) {
        usedUpAt_.reset();
        emit stalled(
            Text::tr("The job has no nonces left, so Adit waits for more work. %1").arg(whyNoMoreNonces()).trimmed());
    }
}

} // namespace adit
