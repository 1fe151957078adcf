#pragma once

#include "engine/sources/practice/practice_pool.h"
#include "engine/sources/stratum/messages.h"

namespace adit {

class StratumPractice final : public PracticePool {
public:
    explicit StratumPractice(const SourceSetup& setup);

private:
    void onRequest(const QString& method, const QJsonObject& request) override;
    void sendError(const QJsonValue& id, const QString& text) override { refuse(id, 20, text); }
    void sendRuling(const QJsonValue& id, Ruling ruling) override;
    void announce(bool newBlock) override;

    void onSubmit(const QJsonValue& id, const QJsonValue& params);
    void answer(const QJsonValue& id, const QJsonValue& result);
    void refuse(const QJsonValue& id, int code, const QString& text);

    stratum::Extranonce extranonce_;
    stratum::Notify notify_;
    u32 versionMask_ = 0;
};

} // namespace adit
