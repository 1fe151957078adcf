#pragma once

#include "engine/sources/practice/practice_pool.h"

namespace adit {

class BlocknetPractice final : public PracticePool {
public:
    explicit BlocknetPractice(const SourceSetup& setup);

private:
    void onRequest(const QString& method, const QJsonObject& request) override;
    void sendError(const QJsonValue& id, const QString& text) override;
    void sendRuling(const QJsonValue& id, Ruling ruling) override;
    void announce(bool newBlock) override;

    void onLogin(const QJsonValue& id, const QJsonValue& params);
    void onSubmit(const QJsonValue& id, const QJsonValue& params);
    void answer(const QJsonValue& id, const QJsonObject& result);

    bool loggedIn_ = false;
    u64 nextHeight_;
    u64 height_ = 0;
    QByteArray header_;
    NonceSpace range_;
};

} // namespace adit
