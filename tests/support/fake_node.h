#pragma once

#include <QJsonObject>
#include <QPointer>
#include <QTcpServer>
#include <QTcpSocket>

namespace adit::testing {

// One HTTP request, which may be answered later or never.
struct HttpCall {
    QByteArray verb;
    QString path;
    QByteArray authorization;
    QJsonObject body;
    QPointer<QTcpSocket> socket;

    // `headers` are whole lines.
    void answer(int status, const QJsonObject& reply, const QByteArray& headers = {}) const;
    void answerRaw(int status, const QByteArray& reply, const QByteArray& headers = {}) const;
};

// An HTTP server on loopback, for the two kinds of node to build on.
class FakeNode : public QTcpServer {
public:
    FakeNode();

    [[nodiscard]] QString url() const;
    // While it is down it hangs up on everyone, and keeps its port.
    void setDown(bool down);

    QList<HttpCall> calls;
    // Sees each call first, and returns whether it has dealt with it.
    std::function<bool(const HttpCall&)> intercept;

protected:
    virtual void serve(const HttpCall& call) = 0;

private:
    void incomingConnection(qintptr descriptor) override;
    void readCall(QTcpSocket& socket);

    bool down_ = false;
};

} // namespace adit::testing
