#pragma once

#include "engine/sources/http_source.h"
#include "engine/sources/node/address.h"
#include "engine/sources/node/outbox.h"

#include <QJsonArray>
#include <QTimer>

namespace adit {

// Solo mining by getblocktemplate.
class NodeSource final : public HttpSource {
public:
    NodeSource(SourceSetup setup, bitcoin::Payee payee);

    void start() override;
    void submit(const Share& share) override;

private:
    struct Reply {
        QJsonValue result;
        int code = 0;  // of the node's own error
        QString error; // empty on success
        // Whether the node could not be asked just now, as opposed to saying no.
        [[nodiscard]] bool passing() const;
    };

    [[nodiscard]] QByteArray authorization(const QByteArray& cookie) const override;
    void call(const QString& method, const QJsonArray& params, const std::function<void(const Reply&)>& onReply,
              std::optional<Milliseconds> timeout = {});

    void onGenesis(const QString& hash);
    void fetchTemplate();
    void longPoll(const QString& id);
    void onTemplate(const QJsonObject& reply);
    void submitBlock(const FoundBlock& block, std::optional<u64> shareId);
    void settleBlock(const FoundBlock& block, std::optional<u64> shareId, Outcome outcome, const QString& reason);

    bitcoin::Payee payee_;
    Outbox outbox_{{}};
    bool longPolling_ = false;
    u64 longPollsAnswered_ = 0;
    QTimer refresh_;
};

} // namespace adit
