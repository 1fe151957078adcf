#include "engine/sources/line_source.h"

#include "engine/base/bytes.h"
#include "engine/base/text.h"
#include "engine/sources/network.h"

#include <QSslSocket>

namespace adit {

void LineSource::adopt(QTcpSocket* socket) {
    channel_ = new JsonChannel(socket, kMaxLineBytes, this);
    connect(channel_, &JsonChannel::received, this,
            [this](const QJsonObject& message) { guarded([&] { dispatch(message); }); });
    connect(channel_, &JsonChannel::broke, this, [this](const QString& reason) { end({reason}); });
    connect(this, &Source::ended, channel_, &JsonChannel::close);
    connect(&deadlineTimer_, &QTimer::timeout, this, &LineSource::checkDeadlines);
    deadlineTimer_.start(setup().timeouts.reply / 20);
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

void LineSource::request(const QString& method, const QJsonValue& params, OnReply onReply, Reply need) {
    const qint64 id = nextId_++;
    requests_[id] = {std::move(onReply),
                     need == Reply::Required ? after(setup().timeouts.reply) : Clock::time_point::max()};
    channel_->send({{"id", id}, {"method", method}, {"params", params}});
}

void LineSource::dispatch(const QJsonObject& message) {
    lastHeard_ = Clock::now();
    const QJsonValue method = message["method"];
    // Some pools give the id back as text.
    auto request = method.isString() ? decltype(requests_)::node_type()
                                     : requests_.extract(message["id"].toVariant().toLongLong());
    if (request) {
        request.mapped().onReply(message);
        return;
    }
    if (since(countingSince_) > 1s) {
        countingSince_ = lastHeard_;
        unasked_ = 0;
    }
    if (++unasked_ > kMaxUnaskedPerSecond) {
        end({Text::tr("The pool sent over %1 messages in a second").arg(kMaxUnaskedPerSecond)});
    } else if (method.isString()) {
        onNotice(method.toString(), message);
    } else {
        onStray(message);
    }
}

void LineSource::checkDeadlines() {
    const Timeouts& timeouts = setup().timeouts;
    if (since(lastHeard_) > timeouts.silence) {
        end({Text::tr("The pool has been silent for %1").arg(formatDuration(timeouts.silence))});
    } else if (std::ranges::any_of(requests_, [](const auto& entry) { return entry.second.deadline < Clock::now(); })) {
        end({Text::tr("The pool did not reply within %1").arg(formatDuration(timeouts.reply))});
    }
}

} // namespace adit
