#pragma once

#include "engine/sources/json_channel.h"
#include "engine/sources/source.h"

#include <QTimer>

#include <map>

namespace adit {

// What the two pool protocols share: a TCP or TLS connection, JSON lines, numbered requests and time-outs.
class LineSource : public Source {
public:
    static constexpr qint64 kMaxLineBytes = 512 << 10;
    static constexpr int kMaxUnaskedPerSecond = 2000;

    using Source::Source;
    void start() final;
    // In place of start(), on a socket that is open already. Takes it over.
    void startOn(QTcpSocket* connected);

protected:
    using OnReply = std::function<void(const QJsonObject& reply)>;
    enum class Reply { Required, Optional };

    virtual void greet() = 0;
    virtual void onNotice(const QString& method, const QJsonObject& message) = 0;
    // A reply to nothing that was asked.
    virtual void onStray(const QJsonObject& /*message*/) {}

    void request(const QString& method, const QJsonValue& params, OnReply onReply, Reply need = Reply::Required);
    JsonChannel& channel() { return *channel_; }

private:
    struct Request {
        OnReply onReply;
        Clock::time_point deadline;
    };

    void adopt(QTcpSocket* socket);
    void dispatch(const QJsonObject& message);
    void checkDeadlines();

    JsonChannel* channel_ = nullptr;
    std::map<qint64, Request> requests_;
    qint64 nextId_ = 1;
    Clock::time_point lastHeard_ = Clock::now();
    Clock::time_point countingSince_ = Clock::now();
    int unasked_ = 0;
    QTimer deadlineTimer_;
};

} // namespace adit
