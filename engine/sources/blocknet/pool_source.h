#pragma once

#include "engine/sources/blocknet/address.h"
#include "engine/sources/blocknet/blocknet_job.h"
#include "engine/sources/line_source.h"

namespace adit {

class BlocknetPoolSource final : public LineSource {
public:
    BlocknetPoolSource(SourceSetup setup, blocknet::Login login);

    void submit(const Share& share) override { send(share, 0); }

private:
    void greet() override;
    void onNotice(const QString& method, const QJsonObject& message) override;
    void onStray(const QJsonObject& message) override;

    void onLogin(const QJsonObject& reply);
    void onJob(const QJsonObject& params);
    void onNotification(const QJsonObject& params);
    void send(const Share& share, int attempt);
    void refillIfLow();
    [[nodiscard]] Ending endingFor(const QString& error) const;

    blocknet::Login login_;
    bool loggedIn_ = false;
    std::optional<QJsonObject> earlyJob_;
    std::shared_ptr<const BlocknetJob> job_;
    Clock::time_point nextRefill_;
    QTimer keepalive_;
    QTimer refillTimer_;
};

} // namespace adit
