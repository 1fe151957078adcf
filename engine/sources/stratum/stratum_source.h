#pragma once

#include "engine/sources/line_source.h"
#include "engine/sources/stratum/messages.h"

namespace adit {

class StratumSource final : public LineSource {
public:
    using LineSource::LineSource;

    void submit(const Share& share) override;

private:
    // A notify with the difficulty and extranonce that were in force when it came.
    struct Offer {
        stratum::Notify notify;
        double difficulty;
        std::optional<stratum::Extranonce> extranonce;
    };

    void greet() override;
    void onNotice(const QString& method, const QJsonObject& message) override;

    void authorize();
    void setVersionMask(const QJsonValue& mask);
    void followRedirect(const QJsonValue& params);
    void publishOffer();
    [[nodiscard]] QString login() const;

    std::optional<stratum::Extranonce> extranonce_;
    double difficulty_ = 1;
    u32 versionMask_ = 0;
    bool authorized_ = false;
    std::optional<Offer> offer_;
};

} // namespace adit
