#include "app/api/http_server.h"

#include <QNetworkProxy>
#include <QTcpSocket>
#include <QTimer>

#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>

namespace adit {
namespace {

namespace http = boost::beast::http;

QByteArray bytesOf(boost::beast::string_view text) {
    return {text.data(), static_cast<qsizetype>(text.size())};
}

HttpRequest requestFrom(const http::request<http::string_body>& message) {
    HttpRequest request{bytesOf(message.method_string()), bytesOf(message.target()).split('?').first()};
    for (const auto& field : message) {
        request.headers[bytesOf(field.name_string()).toLower()] = bytesOf(field.value());
    }
    request.body = QByteArray::fromStdString(message.body());
    return request;
}

void reply(QTcpSocket& socket, const HttpResponse& response, bool withBody = true) {
    socket.write("HTTP/1.1 " + QByteArray::number(response.status) + ' ' +
                 bytesOf(http::obsolete_reason(http::int_to_status(response.status))) +
                 "\r\nConnection: close\r\nContent-Length: " + QByteArray::number(response.body.size()) +
                 (response.contentType.isEmpty() ? QByteArray() : "\r\nContent-Type: " + response.contentType) +
                 "\r\n\r\n" + (withBody ? response.body : QByteArray()));
    socket.disconnectFromHost();
}

} // namespace

struct HttpServer::Connection {
    QTcpSocket* socket = nullptr;
    http::request_parser<http::string_body> parser{};
    QByteArray unparsed{};
    qsizetype received = 0;
};

HttpServer::HttpServer(std::function<HttpResponse(const HttpRequest&)> answer) : answer_(std::move(answer)) {
    setProxy(QNetworkProxy::NoProxy);
    setListenBacklogSize(kMaxConnections);
    connect(this, &QTcpServer::newConnection, this, [this] {
        while (QTcpSocket* const socket = nextPendingConnection()) {
            accept(socket);
        }
    });
}

HttpServer::~HttpServer() {
    while (!connections_.empty()) {
        connections_.front().socket->abort();
    }
}

void HttpServer::accept(QTcpSocket* socket) {
    if (connections_.size() == kMaxConnections) {
        connections_.front().socket->abort();
    }
    const auto connection = connections_.emplace(connections_.end());
    connection->socket = socket;
    connection->parser.header_limit(kMaxHeaderBytes);
    connection->parser.body_limit(kMaxBodyBytes);
    socket->setReadBufferSize(kMaxHeaderBytes);
    connect(socket, &QTcpSocket::readyRead, this, [this, connection] { read(*connection); });
    connect(socket, &QTcpSocket::stateChanged, this, [this, socket, connection](QTcpSocket::SocketState state) {
        if (state == QTcpSocket::UnconnectedState) {
            socket->disconnect(this);
            socket->deleteLater();
            connections_.erase(connection);
        }
    });
    QTimer::singleShot(kLongestConnection, socket, &QTcpSocket::abort);
}

void HttpServer::read(Connection& connection) {
    QTcpSocket& socket = *connection.socket;
    if (socket.state() != QTcpSocket::ConnectedState) {
        return;
    }
    connection.received += socket.bytesAvailable();
    QByteArray& unparsed = connection.unparsed += socket.readAll();
    boost::beast::error_code problem;
    while (!problem && !unparsed.isEmpty() && !connection.parser.is_done()) {
        const std::size_t used =
            connection.parser.put(boost::asio::const_buffer(unparsed.data(), unparsed.size()), problem);
        unparsed.remove(0, static_cast<qsizetype>(used));
    }
    // The parser has no limit for the lines between the chunks of a body.
    const bool tooLong = problem == http::error::body_limit || connection.received > 2 * qsizetype{kMaxHeaderBytes};
    if (problem == http::error::header_limit || tooLong) {
        reply(socket, {static_cast<int>(tooLong ? http::status::payload_too_large
                                                : http::status::request_header_fields_too_large)});
    } else if (problem && problem != http::error::need_more) {
        reply(socket, {static_cast<int>(http::status::bad_request)});
    } else if (connection.parser.is_done()) {
        const HttpRequest request = requestFrom(connection.parser.get());
        reply(socket, answer_(request), request.method != "HEAD");
    }
}

} // namespace adit
