#pragma once

#include "engine/jobs/share_checker.h"
#include "engine/sources/json_channel.h"
#include "engine/sources/pool.h"

#include <QSet>
#include <QTcpServer>
#include <QTimer>

#include <map>

namespace adit {

// Set through the password, as with real pools: "d=0.5,block=10,height=103679,roll".
struct PracticeOptions {
    std::optional<double> difficulty; // else it follows the rate
    Milliseconds blockTime = 10s;
    std::optional<u64> height;
    bool versionRolling = false;

    // Ignores words that it does not know, such as the customary "x". Throws an InputError for a bad value.
    static PracticeOptions parse(const QString& password);
};

// A pool inside the program, on loopback, for one miner. It checks every share and pays nothing.
// This is the part that does not depend on the protocol.
class PracticePool : public QObject {
public:
    // Throws an Error if it cannot listen.
    PracticePool(const SourceSetup& setup, qint64 maxLineBytes);

    [[nodiscard]] quint16 port() const { return port_; }

protected:
    enum class Ruling { Accepted, Stale, Duplicate, TooEasy, FalseClaim, Busy };

    // Throws an InputError for a malformed request.
    virtual void onRequest(const QString& method, const QJsonObject& request) = 0;
    virtual void sendError(const QJsonValue& id, const QString& text) = 0;
    virtual void sendRuling(const QJsonValue& id, Ruling ruling) = 0;
    // A new block, or the same work at a new difficulty.
    virtual void announce(bool newBlock) = 0;

    void beginJobs();
    // Gives the job its id. Those before it last for `grace` at most.
    void addJob(const std::shared_ptr<Job>& job, Seconds grace);
    [[nodiscard]] JobPtr jobNamed(const QString& id) const;
    void judge(const QJsonValue& requestId, Share share);

    JsonChannel& channel() { return *channel_; }
    [[nodiscard]] const PracticeOptions& options() const { return options_; }
    [[nodiscard]] const Algorithm& algorithm() const { return *algorithm_; }
    [[nodiscard]] double hashesPerShare() const { return hashesPerShare_; }
    // At the Faraday fork.
    void switchTo(const Algorithm& algorithm);

private:
    struct LiveJob {
        JobPtr job;
        QSet<QByteArray> seen;
    };

    void accept(qint64 maxLineBytes);
    void onChecked(const Share& share, Finding finding);
    void retarget();
    [[nodiscard]] Seconds shareInterval() const;

    const Algorithm* algorithm_;
    PracticeOptions options_;
    double hashesPerShare_ = 0;
    QTcpServer server_;
    quint16 port_ = 0;
    JsonChannel* channel_ = nullptr;
    std::map<QString, LiveJob> jobs_;
    std::map<u64, QJsonValue> requestIds_; // of the shares being checked
    u64 counter_ = 0;
    u32 sharesAtDifficulty_ = 0;
    Clock::time_point difficultySince_;
    QTimer blockTimer_;
    ShareChecker checker_;
};

} // namespace adit
