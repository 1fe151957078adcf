#pragma once

#include "engine/sources/json_channel.h"
#include "engine/sources/source.h"

#include <QSet>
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
    void submit(const Share& share) final;

protected:
    using OnReply = std::function<void(const QJsonObject& reply)>;
    enum class Reply {
        Required, // or the connection ends
        Expected, // or an empty object comes in its place
        Optional,
    };
    enum class Standing {
        Sound,
        Doubtful, // one is sent, and the others wait for the pool's verdict on it
        Wrong,    // the pool has refused its like
    };

    virtual void greet() = 0;
    // Returns whether it knows the method.
    virtual bool onNotice(const QString& method, const QJsonObject& message) = 0;
    // A reply to nothing that was asked.
    virtual void onStray(const QJsonObject& message);
    // Ends the source for a reason that what it asked may have caused: a hang-up, or a reply that has not come.
    void lose(const QString& reason);
    virtual void onLost() {}
    // For a job with no nonces left.
    [[nodiscard]] virtual QString whyNoMoreNonces() const { return {}; }

    [[nodiscard]] virtual Standing standingOf(const Share& share) const = 0;
    // Must lead to conclude(), unless the source ends first.
    virtual void send(const Share& share) = 0;
    void conclude(const Share& share, Outcome outcome, const QString& reason);
    [[nodiscard]] bool isOnTrial(const Share& share) const { return onTrial_ == share.id; }

    void request(const QString& method, const QJsonValue& params, OnReply onReply, Reply need = Reply::Required);
    JsonChannel& channel() { return *channel_; }
    // For what a pool may repeat without end.
    void warnOnce(const QString& topic, const QString& line);

private:
    struct Request {
        OnReply onReply;
        Reply need{};
        Clock::time_point sent;
    };

    void adopt(QTcpSocket* socket);
    void dispatch(const QJsonObject& message);
    void skip(const QByteArray& line);
    // Ends the source, and returns false, if the pool floods it.
    bool admitUnasked();
    void checkReplies();
    void checkNonces();

    JsonChannel* channel_ = nullptr;
    std::map<qint64, Request> requests_;
    qint64 nextId_ = 1;
    Clock::time_point lastHeard_ = Clock::now();
    int lostInSilence_ = 0; // replies, since anything was heard
    bool spokeJson_ = false;
    bool garbled_ = false;
    Clock::time_point countingSince_ = Clock::now();
    int unasked_ = 0;
    QSet<QString> warned_;

    std::optional<u64> onTrial_;
    std::vector<Share> held_;

    JobPtr usedUp_; // the newest job, once it has no nonces left
    std::optional<Clock::time_point> usedUpAt_;
    QTimer deadlineTimer_;
};

} // namespace adit
