#include "engine/sources/http_source.h"

#include "engine/base/text.h"
#include "engine/sources/json_fields.h"
#include "engine/sources/network.h"

#include <QFile>
#include <QHostAddress>
#include <QJsonDocument>

namespace adit {

HttpSource::HttpSource(SourceSetup setup, QStringList usualCookieFiles)
    : Source(std::move(setup)), endpoint_(this->setup().endpoint), usualCookieFiles_(std::move(usualCookieFiles)) {
    network_.setProxy(proxyFor(this->setup()));
    network_.setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy);
    network_.setAutoDeleteReplies(true);
}

// A cookie that nobody named is a secret of this machine's node, and is not offered to another host.
bool HttpSource::usesUsualCookies() const {
    return setup().pool.cookieFile.isEmpty() && setup().pool.password.isEmpty() && !setup().proxy &&
           (endpoint_.host == "localhost" || QHostAddress(endpoint_.host).isLoopback());
}

QStringList HttpSource::cookieFiles() const {
    if (!setup().pool.cookieFile.isEmpty()) {
        return {setup().pool.cookieFile};
    }
    QStringList files;
    if (usesUsualCookies()) {
        std::ranges::copy_if(usualCookieFiles_, std::back_inserter(files),
                             [](const QString& file) { return QFile::exists(file); });
    }
    return files;
}

QNetworkReply* HttpSource::open(const Request& request) {
    // Read each time, since a node makes a new cookie at each start.
    const QStringList files = cookieFiles();
    QFile cookie(files.value(cookieIndex_ % std::max<qsizetype>(files.size(), 1)));
    const bool hasCookie = !files.isEmpty() && cookie.open(QIODevice::ReadOnly);
    return transmit(endpoint_, request, authorization(hasCookie ? cookie.read(4096).trimmed() : QByteArray()));
}

void HttpSource::knock(quint16 port, const QString& path, const std::function<void(const QJsonObject&)>& onReply) {
    Endpoint other = endpoint_;
    other.port = port;
    QNetworkReply* const reply = transmit(other, {path, {}, setup().timeouts.reply / 10}, {});
    connect(reply, &QNetworkReply::finished, this, [=, this] {
        guarded([&] { onReply(QJsonDocument::fromJson(reply->isOpen() ? reply->readAll() : "").object()); });
    });
}

QNetworkReply* HttpSource::transmit(const Endpoint& endpoint, const Request& request, const QByteArray& login) {
    QNetworkRequest outgoing(QUrl(endpoint.toString() + request.path));
    if (!login.isEmpty()) {
        outgoing.setRawHeader("Authorization", login);
    }
    outgoing.setRawHeader("Accept-Encoding", "identity");
    outgoing.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    outgoing.setHeader(QNetworkRequest::UserAgentHeader, "adit/" ADIT_VERSION);
    outgoing.setTransferTimeout(static_cast<int>(request.timeout.value_or(setup().timeouts.reply).count()));
    if (setup().endpoint.tls) {
        outgoing.setSslConfiguration(tlsFor(setup().pool));
    }
    QNetworkReply* const reply =
        request.body ? network_.post(outgoing, json::compact(*request.body)) : network_.get(outgoing);
    connect(reply, &QNetworkReply::readyRead, this, [this, reply] {
        if (reply->bytesAvailable() > kMaxBodyBytes) {
            end({Text::tr("The node's reply is larger than %1").arg(formatBytes(kMaxBodyBytes))});
            reply->abort();
        }
    });
    return reply;
}

void HttpSource::send(const Request& request, std::function<void(const Response&)> onResponse) {
    sendWith(request, std::move(onResponse), cookieFiles().size());
}

void HttpSource::sendWith(const Request& request, std::function<void(const Response&)> onResponse,
                          qsizetype triesLeft) {
    QNetworkReply* const reply = open(request);
    connect(reply, &QNetworkReply::finished, this, [=, this, onResponse = std::move(onResponse), index = cookieIndex_] {
        guarded([&] {
            constexpr int kUnauthorized = 401;
            const QByteArray text = reply->isOpen() ? reply->readAll() : QByteArray();
            Response response{reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt(),
                              QJsonDocument::fromJson(text).object(),
                              {},
                              Seconds(std::clamp(reply->rawHeader("Retry-After").toInt(), 0, 600))};
            if (response.status == kUnauthorized && triesLeft > 0) {
                cookieIndex_ = index + 1;
                sendWith(request, onResponse, triesLeft - 1);
                return;
            }
            if (response.status == kUnauthorized) {
                response.problem = Text::tr("The node refused the login. Give its password or its cookie file.");
            } else if (reply->error() == QNetworkReply::OperationCanceledError) {
                response = {.problem = Text::tr("The node did not reply in time")};
            } else if (response.status == 0) {
                response.problem = reply->errorString();
            } else if (response.body.isEmpty()) {
                // A busy node says so in plain text.
                const QString words = text.startsWith('<') ? "" : quoted(QString::fromUtf8(text.left(4096)).trimmed());
                response.problem =
                    words.isEmpty()
                        ? Text::tr("HTTP status %1, with no JSON").arg(response.status)
                        : Text::tr("The node says: %1 (HTTP status %2)").arg(words, QString::number(response.status));
            }
            onResponse(response);
        });
    });
}

} // namespace adit
