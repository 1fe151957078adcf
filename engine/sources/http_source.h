#pragma once

#include "engine/sources/source.h"

#include <QJsonObject>
#include <QNetworkAccessManager>
#include <QNetworkReply>

namespace adit {

// What the two kinds of node share: HTTP with limits, and a secret that may come from a cookie file.
class HttpSource : public Source {
public:
    static constexpr qint64 kMaxBodyBytes = 64 << 20;

protected:
    struct Request {
        QString path; // with its query
        std::optional<QJsonObject> body{};
        std::optional<Milliseconds> timeout{}; // of silence; by default the reply time-out
    };
    struct Response {
        int status = 0;     // 0 if there was no answer
        QJsonObject body{}; // empty unless it was JSON
        QString problem{};  // what went wrong below the node's own API
        Seconds retryAfter{};

        [[nodiscard]] bool isBusyOrGone() const { return status == 0 || status == 429 || status >= 500; }
    };

    HttpSource(SourceSetup setup, QStringList usualCookieFiles);

    // The value of the Authorization header, given the cookie's content if there is no password.
    [[nodiscard]] virtual QByteArray authorization(const QByteArray& cookie) const = 0;

    void send(const Request& request, std::function<void(const Response&)> onResponse);
    // For a reply that is read as it comes.
    QNetworkReply* open(const Request& request);

    // Whether the node is on this machine, and its login is left to Adit to find.
    [[nodiscard]] bool usesUsualCookies() const;
    // Asks another port of the same host, with no secret.
    void knock(quint16 port, const QString& path, const std::function<void(const QJsonObject& reply)>& onReply);
    // For the rest of this connection.
    void movePort(quint16 port) { endpoint_.port = port; }

private:
    QNetworkReply* transmit(const Endpoint& endpoint, const Request& request, const QByteArray& login);
    void sendWith(const Request& request, std::function<void(const Response&)> onResponse, qsizetype triesLeft);
    [[nodiscard]] QStringList cookieFiles() const;

    Endpoint endpoint_;
    QStringList usualCookieFiles_;
    qsizetype cookieIndex_ = 0;
    QNetworkAccessManager network_;
};

} // namespace adit
