#pragma once

#include "engine/sources/blocknet/address.h"
#include "engine/sources/blocknet/blocknet_job.h"
#include "engine/sources/line_source.h"

namespace adit {

class BlocknetPoolSource final : public LineSource {
public:
    BlocknetPoolSource(SourceSetup setup, blocknet::Login login);

private:
    void greet() override;
    bool onNotice(const QString& method, const QJsonObject& message) override;
    void onStray(const QJsonObject& message) override;
    [[nodiscard]] QString whyNoMoreNonces() const override { return refillProblem_; }
    [[nodiscard]] Standing standingOf(const Share& share) const override;
    void send(const Share& share) override { sendAttempt(share, 0); }

    void onLogin(const QJsonObject& reply);
    void onJob(const QJsonObject& params);
    void onNotification(const QJsonObject& params);
    void sendAttempt(const Share& share, int attempt);
    void onRefusal(const Share& share, const QString& error);
    void refillIfLow();
    void onRefill(const QJsonObject& reply);
    [[nodiscard]] Ending endingFor(const QString& error) const;

    blocknet::Login login_;
    bool loggedIn_ = false;
    std::optional<QJsonObject> newestParams_; // of a job, which may come before the login's reply
    std::shared_ptr<const BlocknetJob> job_;
    Clock::time_point nextRefill_;
    Seconds refillDelay_{};
    QString refillProblem_;
    QTimer keepalive_;
    QTimer refillTimer_;
};

} // namespace adit
