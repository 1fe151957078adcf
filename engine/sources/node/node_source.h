#pragma once

#include "engine/sources/node/address.h"
#include "engine/sources/solo/solo_source.h"

#include <QJsonArray>

namespace adit {

// Solo mining by getblocktemplate.
class NodeSource final : public SoloSource {
public:
    NodeSource(SourceSetup setup, bitcoin::Payee payee);

    void start() override;

private:
    struct Reply {
        Response http;
        QJsonValue result;
        int code = 0;  // of the node's own error
        QString error; // empty on success
    };

    [[nodiscard]] QByteArray authorization(const QByteArray& cookie) const override;
    void askForTip() override;
    void askForTemplate() override;
    void offer(const Parcel& parcel, const OnVerdict& onVerdict) override;

    void call(const QString& method, const QJsonArray& params, const std::function<void(const Reply&)>& onReply);
    void onGenesis(const QString& hash);
    void onTemplate(const QJsonObject& reply);
    void askWhoWon(const FoundBlock& block, const QString& said, const OnVerdict& onVerdict);

    bitcoin::Payee payee_;
    QString chainName_;
};

} // namespace adit
