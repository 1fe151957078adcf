#include "engine/sources/json_channel.h"

#include "engine/base/text.h"
#include "engine/sources/json_fields.h"

#include <QJsonDocument>

namespace adit {

JsonChannel::JsonChannel(QTcpSocket* socket, qint64 maxLineBytes, QObject* parent)
    : QObject(parent), socket_(socket), maxLineBytes_(maxLineBytes) {
    socket_->setParent(this);
    socket_->setReadBufferSize(2 * maxLineBytes);
    connect(socket_, &QTcpSocket::readyRead, this, &JsonChannel::readLines);
    connect(socket_, &QTcpSocket::connected, this, [this] { socket_->setSocketOption(QTcpSocket::LowDelayOption, 1); });
    connect(socket_, &QTcpSocket::errorOccurred, this, [this] {
        readLines();
        fail(socket_->errorString());
    });
}

JsonChannel::~JsonChannel() {
    socket_->disconnect(this);
}

void JsonChannel::send(const QJsonObject& message) {
    constexpr qint64 kMaxUnsentBytes = 4 << 20;
    if (socket_->bytesToWrite() > kMaxUnsentBytes) {
        fail(Text::tr("The other side has stopped reading"));
    } else if (!closed_) {
        socket_->write(json::compact(message) + '\n');
    }
}

void JsonChannel::sendEmptyLine() {
    if (!closed_) {
        socket_->write("\n");
    }
}

void JsonChannel::close() {
    closed_ = true;
    socket_->disconnectFromHost();
}

void JsonChannel::readLines() {
    while (!closed_ && (socket_->canReadLine() || socket_->bytesAvailable() > maxLineBytes_)) {
        const QByteArray line = socket_->readLine();
        if (line.size() > maxLineBytes_) {
            fail(Text::tr("A line was longer than %1").arg(formatBytes(static_cast<double>(maxLineBytes_))));
        } else if (const QJsonDocument document = QJsonDocument::fromJson(line); document.isObject()) {
            emit received(document.object());
        } else if (!line.trimmed().isEmpty()) {
            emit garbled(line.trimmed());
        }
    }
}

void JsonChannel::fail(const QString& reason) {
    if (!std::exchange(closed_, true)) {
        socket_->abort();
        emit broke(reason);
    }
}

} // namespace adit
