#include "app/api/api_server.h"

#include "app/api/metrics.h"
#include "app/api/xmrig_json.h"
#include "engine/base/log.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QUrl>

#include <httplib.h>

namespace adit {
namespace {

enum Status { Unauthorized = 401, Forbidden = 403, Unavailable = 503 };

void replyJson(httplib::Response& response, const QJsonDocument& document) {
    response.set_content(document.toJson(QJsonDocument::Compact).toStdString(), "application/json");
}

// Compared as digests, so that the time taken says nothing about the token.
bool sameSecret(const QByteArray& a, const QByteArray& b) {
    return QCryptographicHash::hash(a, QCryptographicHash::Sha256) ==
           QCryptographicHash::hash(b, QCryptographicHash::Sha256);
}

bool namesLoopback(const std::string& hostHeader) {
    const QString host = QUrl("//" + QString::fromStdString(hostHeader)).host();
    return host.isEmpty() ? hostHeader.empty() : host == "localhost" || QHostAddress(host).isLoopback();
}

} // namespace

std::optional<ApiOptions> ApiOptions::from(const CommandLine& line) {
    constexpr Limits kPorts{0, 65535};
    ApiOptions options;
    options.token =
        line.has("api-token") ? line.value("api-token") : cleanPasted(qEnvironmentVariable("ADIT_API_TOKEN"));
    options.port = static_cast<quint16>(line.wholeNumber("api-port", kPorts).value_or(0));
    if (const QString bind = line.value("api-bind"); bind.contains(':')) {
        const QString host = bind.section(':', 0, -2).remove('[').remove(']');
        if (host != "localhost" && !options.address.setAddress(host)) {
            throw InputError(Text::tr("--api-bind needs an address and a port, as in 127.0.0.1:4067"));
        }
        options.port = static_cast<quint16>(parseWholeNumber(bind.section(':', -1), "--api-bind", kPorts));
    } else if (line.has("api-bind")) {
        options.port = static_cast<quint16>(parseWholeNumber(bind, "--api-bind", kPorts));
    }
    if (!options.address.isLoopback() && options.token.isEmpty()) {
        throw InputError(Text::tr("An API that other machines can reach needs --api-token or ADIT_API_TOKEN"));
    }
    return options.port != 0 ? std::optional(options) : std::nullopt;
}

class ApiServer::Service {
public:
    Service(QString token, std::function<void(bool)> setPaused)
        : token_(std::move(token)), setPaused_(std::move(setPaused)) {
        // The library's default would let a second miner share the port.
        server.set_socket_options([](socket_t socket) {
            const int on = 1;
            setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
        });
        server.set_payload_max_length(4096)
            .set_read_timeout(2)
            .set_write_timeout(2)
            .set_keep_alive_max_count(1)
            .set_tcp_nodelay(true);
        server.set_pre_routing_handler([this](const httplib::Request& request, httplib::Response& response) {
            const std::optional<Status> refusal = refusalOf(request);
            response.status = refusal ? *refusal : response.status;
            return refusal ? httplib::Server::HandlerResponse::Handled : httplib::Server::HandlerResponse::Unhandled;
        });
        server.Get(R"(/[12]/summary|/api\.json)", [this](const auto&, httplib::Response& response) {
            replyJson(response, QJsonDocument(xmrigSummary(*latest(), token_.isEmpty())));
        });
        server.Get("/2/backends", [this](const auto&, httplib::Response& response) {
            replyJson(response, QJsonDocument(xmrigBackends(*latest())));
        });
        server.Get("/metrics", [this](const auto&, httplib::Response& response) {
            response.set_content(prometheusMetrics(*latest()).toStdString(),
                                 "text/plain; version=0.0.4; charset=utf-8");
        });
        server.Get("/health", [this](const auto&, httplib::Response& response) {
            const bool healthy = latest()->healthy();
            response.status = healthy ? 200 : Unavailable;
            replyJson(response, QJsonDocument(QJsonObject{{"healthy", healthy}}));
        });
        server.Post("/json_rpc", [this](const httplib::Request& request, httplib::Response& response) {
            replyJson(response,
                      QJsonDocument(call(QJsonDocument::fromJson(QByteArray::fromStdString(request.body)).object())));
        });
    }

    void update(const Snapshot& snapshot) {
        auto copy = std::make_shared<const Snapshot>(snapshot);
        const std::scoped_lock lock(mutex_);
        snapshot_ = std::move(copy);
    }

    void forgetEngine() {
        const std::scoped_lock lock(mutex_);
        setPaused_ = [](bool) {};
    }

    httplib::Server server;

private:
    [[nodiscard]] std::optional<Status> refusalOf(const httplib::Request& request) const {
        // Browsers send Origin; and a page that rebinds its own name to this machine still sends that name as Host.
        if (request.has_header("Origin")) {
            return Forbidden;
        }
        if (token_.isEmpty()) {
            const bool reads = request.method == "GET" || request.method == "HEAD";
            return reads && namesLoopback(request.get_header_value("Host")) ? std::nullopt : std::optional(Forbidden);
        }
        if (!request.has_header("Authorization")) {
            return Unauthorized;
        }
        const QByteArray given = QByteArray::fromStdString(request.get_header_value("Authorization"));
        return sameSecret(given, "Bearer " + token_.toUtf8()) ? std::nullopt : std::optional(Forbidden);
    }

    std::shared_ptr<const Snapshot> latest() {
        const std::scoped_lock lock(mutex_);
        return snapshot_;
    }

    QJsonObject call(const QJsonObject& request) {
        QJsonObject reply{{"jsonrpc", "2.0"}, {"id", request["id"].isUndefined() ? QJsonValue() : request["id"]}};
        const QString method = request["method"].toString();
        if (method == "pause" || method == "resume") {
            const std::scoped_lock lock(mutex_);
            setPaused_(method == "pause");
            reply["result"] = QJsonObject{{"status", "OK"}};
        } else {
            reply["error"] = QJsonObject{{"code", -32601}, {"message", "The methods are pause and resume"}};
        }
        return reply;
    }

    QString token_;
    std::mutex mutex_;
    std::function<void(bool)> setPaused_;
    std::shared_ptr<const Snapshot> snapshot_ = std::make_shared<Snapshot>();
};

ApiServer::ApiServer(const ApiOptions& options, std::function<void(bool)> setPaused)
    : service_(std::make_shared<Service>(options.token, std::move(setPaused))) {
    const std::string host = options.address.toString().toStdString();
    httplib::Server& server = service_->server;
    port_ = options.port == 0                         ? static_cast<quint16>(std::max(server.bind_to_any_port(host), 0))
            : server.bind_to_port(host, options.port) ? options.port
                                                      : 0;
    if (port_ == 0) {
        log::warning(Text::tr("The API cannot listen on port %1, which may be in use. Mining goes on without it.")
                         .arg(options.port));
        return;
    }
    log::info(Text::tr("The API listens on %1, port %2").arg(options.address.toString()).arg(port_));
    thread_.emplace([service = service_](const std::stop_token&) { service->server.listen_after_bind(); }, 200ms);
    // Until it runs, it could not be stopped.
    while (!server.is_running() && !thread_->finished()) {
        std::this_thread::yield();
    }
}

ApiServer::~ApiServer() {
    service_->forgetEngine();
    service_->server.stop();
}

void ApiServer::update(const Snapshot& snapshot) {
    service_->update(snapshot);
}

} // namespace adit
