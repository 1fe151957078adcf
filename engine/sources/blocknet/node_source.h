#pragma once

#include "engine/sources/blocknet/blocknet_job.h"
#include "engine/sources/solo/solo_source.h"

namespace adit {

// Solo mining against a Blocknet node's HTTP API.
class BlocknetNodeSource final : public SoloSource {
public:
    // What the names of Blocknet's folders in the outbox start with.
    static constexpr const char* kChainPrefix = "blocknet-";

    explicit BlocknetNodeSource(SourceSetup setup);

    void start() override;

private:
    [[nodiscard]] QByteArray authorization(const QByteArray& cookie) const override;
    void askForTip() override;
    void askForTemplate() override;
    void offer(const Parcel& parcel, const OnVerdict& onVerdict) override;

    [[nodiscard]] QString problemOf(const Response& response) const;
    void onTemplate(const QJsonObject& reply);
    void listenForBlocks();
    // Returns false if there is no cause to look.
    bool lookForWalletNode(const QString& problem);
    void postBlock(const Parcel& parcel, const QJsonObject& body, const OnVerdict& onVerdict);
    void weighRefusal(const Parcel& parcel, const QString& error, const OnVerdict& onVerdict);
    void onRejected(const Parcel& parcel, const QString& error, const OnVerdict& onVerdict);

    std::shared_ptr<const BlocknetJob> job_;
    bool listening_ = false;
    bool lookedForWallet_ = false;
    int portsUnheard_ = 0;
};

} // namespace adit
