#pragma once

#include "engine/sources/line_source.h"
#include "engine/sources/stratum/messages.h"

namespace adit {

class StratumSource final : public LineSource {
public:
    using LineSource::LineSource;

private:
    // A notify with the target and extranonce that were in force when it came.
    struct Offer {
        stratum::Notify notify;
        Uint256 target;
        std::optional<stratum::Extranonce> extranonce;
    };
    // Pools differ on whether a new difficulty holds for the current job. Adit mines for the easier of the two, and
    // sees what becomes of a share that meets only that.
    enum class EasyShares { Untried, Taken, Refused };

    void greet() override;
    bool onNotice(const QString& method, const QJsonObject& message) override;
    void onLost() override;
    [[nodiscard]] Standing standingOf(const Share& share) const override;
    void send(const Share& share) override;

    void configure();
    void authorize();
    void onNotify(const QJsonValue& params);
    void setTarget(const Uint256& target);
    void setVersionMask(const QJsonValue& mask);
    void followRedirect(const QJsonValue& params);
    void onVerdict(const Share& share, const stratum::Verdict& verdict);
    [[nodiscard]] bool isEasy(const Share& share) const;
    [[nodiscard]] Uint256 targetToMine() const;
    void publishOffer();
    void retarget();

    std::optional<stratum::Extranonce> extranonce_;
    Uint256 target_ = stratumTarget(1); // the newest
    EasyShares easyShares_ = EasyShares::Untried;
    u32 versionMask_ = 0;
    bool greeted_ = false;
    std::optional<Clock::time_point> authorizedAt_;
    bool sentShare_ = false;
    bool gotVerdict_ = false;
    std::optional<Offer> offer_;
};

} // namespace adit
