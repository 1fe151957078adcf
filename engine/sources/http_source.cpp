#include "engine/sources/http_source.h"

#include "engine/base/text.h"
#include "engine/sources/json_fields.h"
#include "engine/sources/network.h"

#include <QFile>
#include <QHostAddress>
#include <QJsonDocument>

namespace adit {

HttpSource::HttpSource(SourceSetup setup, QStringList usualCookieFiles)
    : Source(std::move(setup)), usualCookieFiles_(std::move(usualCookieFiles)) {
    network_.setProxy(proxyFor(this->setup()));
    network_.setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy);
    network_.setAutoDeleteReplies(true);
}

QStringList HttpSource::cookieFiles() const {
    if (!setup().pool.cookieFile.isEmpty()) {
        return {setup().pool.cookieFile};
    }
    // A cookie that nobody named is a secret of this machine's node, and is not offered to another host.
    const QString host = setup().endpoint.host;
    QStringList files;
    if (setup().pool.password.isEmpty() && !setup().proxy && (host == "localhost" || QHostAddress(host).isLoopback())) {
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

    QNetworkRequest outgoing(QUrl(setup().endpoint.toString() + request.path));
    outgoing.setRawHeader("Authorization", authorization(hasCookie ? cookie.read(4096).trimmed() : QByteArray()));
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
            Response response{reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt(),
                              reply->isOpen() ? QJsonDocument::fromJson(reply->readAll()).object() : QJsonObject(),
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
                response.problem = Text::tr("The node did not reply in time");
            } else if (response.body.isEmpty()) {
                response.problem = response.status == 0 ? reply->errorString()
                                                        : Text::tr("HTTP status %1, with no JSON").arg(response.status);
            }
            onResponse(response);
        });
    });
}

} // namespace adit
