#include "tests/support/scripted_pool.h"

#include "engine/base/bytes.h"
#include "tests/support/testing.h"

#include <QJsonDocument>
#include <QNetworkProxy>
#include <QSslSocket>

namespace adit::testing {
namespace {

constexpr const char* kCoinbaseEnd =
    "ffffffff0100f2052a010000004341041b0e8c2567c12536aa13357b79a073dc4444acb83c4ec7a0e2f99dd7457516c58172"
    "42da796924ca4e99947d087fedf9ce467cb9f7c6287078f801df276fdf84ac00000000";

} // namespace

QJsonObject jsonOf(QByteArray text) {
    const QJsonDocument document = QJsonDocument::fromJson(text.replace('\'', '"'));
    if (!document.isObject()) {
        throw std::invalid_argument(text.toStdString());
    }
    return document.object();
}

QJsonObject merged(QJsonObject base, const QJsonObject& changes) {
    for (const QString& key : changes.keys()) {
        base[key] = changes[key];
    }
    return base;
}

ScriptedPool::ScriptedPool() {
    setProxy(QNetworkProxy::NoProxy);
    listen(QHostAddress::LocalHost);
}

QString ScriptedPool::url() const {
    return QString("stratum+%1://127.0.0.1:%2").arg(tls ? "ssl" : "tcp").arg(serverPort());
}

void ScriptedPool::incomingConnection(qintptr descriptor) {
    QTcpSocket* const socket = tls ? new QSslSocket(this) : new QTcpSocket(this);
    socket->setSocketDescriptor(descriptor);
    socket->setSocketOption(QTcpSocket::LowDelayOption, 1);
    miner_ = socket;
    ++connections;
    if (down) {
        drop();
        return;
    }
    connect(socket, &QTcpSocket::readyRead, this, [this, socket] {
        while (socket->canReadLine()) {
            const QByteArray line = socket->readLine();
            heard += line;
            if (const QJsonObject message = QJsonDocument::fromJson(line).object(); !message.isEmpty()) {
                requests_ << message;
                if (const auto handler = handlers[message["method"].toString()]) {
                    handler(message);
                }
            }
        }
    });
    if (auto* const secure = qobject_cast<QSslSocket*>(socket); secure != nullptr && tls) {
        secure->setSslConfiguration(*tls);
        secure->startServerEncryption();
    }
}

void ScriptedPool::sendRaw(const QByteArray& bytes) {
    if (hasMiner()) {
        miner_->write(bytes);
    }
}

void ScriptedPool::send(const QJsonObject& message) {
    sendRaw(QJsonDocument(message).toJson(QJsonDocument::Compact) + '\n');
}

void ScriptedPool::notice(const QString& method, const QJsonValue& params) {
    send({{"method", method}, {"params", params}});
}

void ScriptedPool::reply(const QJsonObject& request, const QJsonObject& fields) {
    send(merged(fields, {{"id", request["id"]}}));
}

void ScriptedPool::answerAll(const QString& method, const QJsonObject& fields) {
    handlers[method] = [this, fields](const QJsonObject& request) { reply(request, fields); };
}

void ScriptedPool::drop() {
    if (miner_) {
        miner_->disconnectFromHost();
    }
}

bool ScriptedPool::hasMiner() const {
    return miner_ && miner_->state() == QTcpSocket::ConnectedState;
}

QList<QJsonObject> ScriptedPool::requests(const QString& method) const {
    QList<QJsonObject> matching;
    std::ranges::copy_if(requests_, std::back_inserter(matching),
                         [&](const QJsonObject& request) { return request["method"].toString() == method; });
    return matching;
}

// NOLINTNEXTLINE(readability-make-member-function-const): the pool changes while this waits.
QJsonObject ScriptedPool::request(const QString& method, qsizetype number) {
    waitUntil([&] { return requests(method).size() >= number; });
    return requests(method).at(number - 1);
}

ScriptedStratumPool::ScriptedStratumPool()
    : firstJob{"j1",
               "1901125004612a1701c3a621d930d31d36b607df1fccc2160002d01c00000000",
               "01000000010000000000000000000000000000000000000000000000000000000000000000ffffffff08044c8604",
               kCoinbaseEnd,
               QJsonArray{"c40297f730dd7b5a99567eb8d27b78758f607507c52292d02d4031895b52f2ff",
                          "49aef42d78e3e9999c9e6ec9e1dddd6cb880bf3b076a03be1318ca789089308e"},
               "00000001",
               "1b04864c",
               "4d1b2237",
               true} {
    handlers["mining.subscribe"] = [this](const QJsonObject& request) { reply(request, {{"result", subscription}}); };
    handlers["mining.authorize"] = [this](const QJsonObject& request) {
        reply(request, {{"result", true}, {"error", QJsonValue()}});
        if (difficulty) {
            notice("mining.set_difficulty", QJsonArray{*difficulty});
        }
        notice("mining.notify", firstJob);
    };
    answerAll("mining.submit", {{"result", true}});
}

SourceSetup ScriptedStratumPool::setup(const QString& algorithm) const {
    return quickSetup(algorithm, {.url = url(), .wallet = {"user"}});
}

void ScriptedStratumPool::announce(const QString& jobId, bool clean) {
    QJsonArray job = firstJob;
    job[0] = jobId;
    job[3] = toHex(jobId.toUtf8());
    job[8] = clean;
    notice("mining.notify", job);
}

void ScriptedStratumPool::sync() {
    const qsizetype replies = requests("").size();
    send({{"id", "sync"}, {"method", "mining.ping"}});
    waitUntil([&] { return requests("").size() > replies && requests("").last().value("id") == "sync"; });
}

PayingPool::PayingPool() {
    const QJsonValue vector = vectors("qhash.json").value("stratum_job");
    subscription = {QJsonValue(), vector["extranonce1"], 4};
    firstJob = vector["notify_params"].toArray();
    difficulty = 1e-5;
    handlers["mining.submit"] = [this](const QJsonObject& request) { reply(request, {{"result", accepts}}); };
}

} // namespace adit::testing
