#pragma once

#include "engine/sources/source.h"

namespace adit {

struct SourceStatus {
    enum class State { Connecting, Connected, Waiting, Failed };

    State state = State::Connecting;
    QString name; // with no login
    QString payee;
    bool practice = false;
    bool tls = false;
    bool onBackup = false;
    QString problem;
    Seconds retryIn{};
    Seconds connectedFor{};
    u64 failures = 0;
};

// Keeps work coming from the first pool in the list that has any. It reconnects with jittered backoff, uses backups
// while those before them are down, and returns to a better pool once that has stayed up for a while.
class Failover : public QObject {
    Q_OBJECT

public:
    // So many refusals in a row mean that the pool no longer takes our work, as after a chain fork.
    static constexpr int kRejectRun = 10;

    explicit Failover(const std::vector<SourceSetup>& setups);
    ~Failover() override;

    void start() { reconsider(); }
    // The share's job must not have expired. It will be answered exactly once, while this object lives.
    void submit(const Share& share);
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

    std::vector<std::unique_ptr<Link>> links_;
    Link* active_ = nullptr;
    JobPtr announced_;
    u64 failures_ = 0;
};

} // namespace adit
