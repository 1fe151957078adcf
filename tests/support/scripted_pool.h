#pragma once

#include "tests/support/source_watch.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QPointer>
#include <QSslConfiguration>
#include <QTcpServer>
#include <QTcpSocket>

#include <map>

namespace adit::testing {

// Single quotes stand for double ones.
QJsonObject jsonOf(QByteArray text);
QJsonObject merged(QJsonObject base, const QJsonObject& changes);

// A pool on loopback that speaks JSON lines to its latest miner, and says only what a test tells it to.
class ScriptedPool : public QTcpServer {
public:
    ScriptedPool();

    [[nodiscard]] QString url() const;

    void sendRaw(const QByteArray& bytes);
    void send(const QJsonObject& message);
    void notice(const QString& method, const QJsonValue& params);
    // Adds the request's id.
    void reply(const QJsonObject& request, const QJsonObject& fields);
    void answerAll(const QString& method, const QJsonObject& fields);
    void drop();
    [[nodiscard]] bool hasMiner() const;

    [[nodiscard]] QList<QJsonObject> requests(const QString& method) const;
    // Waits for it. Requests count from 1, and replies have the method "".
    QJsonObject request(const QString& method, qsizetype number = 1);

    std::map<QString, std::function<void(const QJsonObject& request)>> handlers; // by method
    std::optional<QSslConfiguration> tls;
    bool down = false; // hangs up on whoever connects
    int connections = 0;
    QByteArray heard;

private:
    void incomingConnection(qintptr descriptor) override;

    QPointer<QTcpSocket> miner_;
    QList<QJsonObject> requests_;
};

// Subscribes and authorizes anyone, then gives Bitcoin's block 100000 as a job. Silent on other methods.
class ScriptedStratumPool : public ScriptedPool {
public:
    static constexpr u64 kWinningNonce = 0x10572b0f;
    static constexpr u64 kWinningRoll = 0x0602;

    ScriptedStratumPool();

    [[nodiscard]] SourceSetup setup(const QString& algorithm = "sha256d") const;
    // Other work than the first job's.
    void announce(const QString& jobId, bool clean);
    // Returns once the miner has handled all that was sent before.
    void sync();

    QJsonArray subscription{QJsonArray{}, "1b02", 2};
    QJsonArray firstJob;
    std::optional<double> difficulty;
};

// Gives a job that a Qubitcoin pool once gave, and answers every share unchecked.
class PayingPool : public ScriptedStratumPool {
public:
    PayingPool();

    bool accepts = true;
};

} // namespace adit::testing
