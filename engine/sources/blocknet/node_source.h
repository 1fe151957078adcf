#pragma once

#include "engine/sources/blocknet/blocknet_job.h"
#include "engine/sources/http_source.h"

#include <QTimer>

namespace adit {

// Solo mining against a Blocknet node's HTTP API.
class BlocknetNodeSource final : public HttpSource {
public:
    explicit BlocknetNodeSource(SourceSetup setup);

    void start() override;
    void submit(const Share& share) override;

private:
    [[nodiscard]] QByteArray authorization(const QByteArray& cookie) const override;

    void fetchTemplate();
    void onTemplate(const Response& response);
    void listenForBlocks();
    void pollStatus();
    void postBlock(const Share& share, const QJsonObject& body);

    std::shared_ptr<const BlocknetJob> job_;
    QString bestHash_;
    bool listening_ = false;
    bool fetching_ = false;
    bool fetchAgain_ = false;
    QTimer refresh_;
    QTimer poll_;
};

} // namespace adit
