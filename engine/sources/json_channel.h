#pragma once

#include <QJsonObject>
#include <QTcpSocket>

namespace adit {

// One JSON object a line, in both directions.
class JsonChannel : public QObject {
    Q_OBJECT

public:
    // Takes the socket over.
    JsonChannel(QTcpSocket* socket, qint64 maxLineBytes, QObject* parent = nullptr);
    ~JsonChannel() override;

    void send(const QJsonObject& message);
    void sendEmptyLine();
    // Sends what is waiting, and says no more.
    void close();

signals:
    void received(const QJsonObject& message);
    // A line that is no JSON object.
    void garbled(const QByteArray& line);
    void broke(const QString& reason);

private:
    void readLines();
    void fail(const QString& reason);

    QTcpSocket* socket_;
    qint64 maxLineBytes_;
    bool closed_ = false;
};

} // namespace adit
