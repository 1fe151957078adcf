#pragma once

#include "engine/sources/source.h"

#include <QSet>

#include <map>

namespace adit {

// One pool or node in the list.
struct PoolStatus {
    enum class State {
        Standby, // not needed
        Connecting,
        Ready, // it has work, but another is mined
        InUse,
        Waiting,  // for the next try
        SetAside, // it accepted no shares, so the others come first for a while
        Failed,   // for good
    };

    State state = State::Standby;
    QString name{}; // with no login
    QString payee{};
    QString problem{};
    std::optional<Seconds> latency{}; // of the newest verdict on a share
    u64 accepted = 0;
    u64 rejected = 0;
    u64 stale = 0;
    u64 unanswered = 0;
    u64 failures = 0; // of connections
};

// Of the pool in use or, while there is none, of the one that is being tried.
struct SourceStatus {
    enum class State { Connecting, Connected, Waiting, Failed };

    State state = State::Connecting;
    QString name; // with no login
    QString payee;
    bool practice = false;
    bool solo = false;
    bool tls = false;
    bool onBackup = false;
    QString problem;
    Seconds retryIn{};
    Seconds connectedFor{};
    u64 failures = 0; // of all pools

    // Why accepted work cannot be expected now, with the pool's name; empty if it can, and while first connecting.
    QString trouble{};
    std::vector<PoolStatus> pools{}; // in the user's order
};

// Keeps work coming from the first pool in the list that has any, and accepts shares. It reconnects with jittered
// backoff, uses backups while those before them are down, and returns to a better pool once that has stayed up for a
// while.
class Failover : public QObject {
    Q_OBJECT

public:
    explicit Failover(const std::vector<SourceSetup>& setups);
    ~Failover() override;

    void start() { reconsider(); }
    // The share's job must not have expired, unless it may be a block. It will be answered exactly once, while this
    // object lives. A node's block waits for as long as that takes.
    void submit(const Share& share);
    // Connections do not outlive a suspend, and only a time-out would show that.
    void reconnect(const QString& reason);
    // As measured, for the next connection's first difficulty.
    void setRate(double hashesPerSecond);
    [[nodiscard]] SourceStatus status() const;

signals:
    // Null while there is none.
    void jobChanged(const adit::JobPtr& job);
    void answered(adit::u64 shareId, adit::Outcome outcome, const QString& reason);
    void blockAccepted(const QString& description);
    void alarm(const QString& text);
    // No pool is left that could work with these settings.
    void gaveUp(const QString& reason);

private:
    struct Link;

    void connectTo(Link& link);
    void onJob(Link& link, const JobPtr& job);
    void onStalled(Link& link, const QString& reason);
    void onAnswer(Link& link, u64 shareId, Outcome outcome, const QString& reason);
    void onEnded(Link& link, const Ending& ending);
    void close(Link& link);
    void reconsider();
    void retire(Link& link);
    [[nodiscard]] PoolStatus statusOf(const Link& link) const;

    std::vector<std::unique_ptr<Link>> links_;
    Link* active_ = nullptr;
    JobPtr announced_;
    std::map<u64, Share> blocks_; // found for nodes, and without a verdict yet
    QSet<QString> blocksAnnounced_;
};

} // namespace adit
