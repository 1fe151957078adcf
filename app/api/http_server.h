#pragma once

#include "engine/base/clock.h"

#include <QHash>
#include <QTcpServer>

#include <functional>
#include <list>

namespace adit {

struct HttpRequest {
    QByteArray method;
    QByteArray path;                         // without its query
    QHash<QByteArray, QByteArray> headers{}; // by names in lower case
    QByteArray body{};
};

struct HttpResponse {
    int status = 200;
    QByteArray contentType{};
    QByteArray body{};
};

// Answers one request on each connection, and waits for no client.
class HttpServer : public QTcpServer {
public:
    static constexpr unsigned kMaxHeaderBytes = 16 << 10; // with the request line
    static constexpr unsigned kMaxBodyBytes = 4 << 10;
    static constexpr std::size_t kMaxConnections = 128; // past it the oldest is closed, so that a new one is heard
    static constexpr Milliseconds kLongestConnection = 10s;

    explicit HttpServer(std::function<HttpResponse(const HttpRequest&)> answer);
    ~HttpServer() override;

private:
    struct Connection;

    void accept(QTcpSocket* socket);
    void read(Connection& connection);

    std::function<HttpResponse(const HttpRequest&)> answer_;
    std::list<Connection> connections_;
};

} // namespace adit
