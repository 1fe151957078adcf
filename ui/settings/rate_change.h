#pragma once

#include "ui/controller.h"
#include "ui/widgets.h"

#include <QCoreApplication>

namespace adit::ui {

// What a change of settings did to one coin's rate.
class RateChange {
    Q_DECLARE_TR_FUNCTIONS(adit::ui::RateChange)

public:
    // Just before the change.
    RateChange(const Controller& controller, const Profile& profile);

    // Call for each snapshot. Empty while the coin is not mined.
    std::pair<QString, Tone> describe(const Profile& profile);

    // Gives a verdict only once the difference is past the noise.
    static std::pair<QString, Tone> compare(const std::vector<double>& before, const std::vector<double>& after);

private:
    const Controller& controller_;
    std::vector<double> before_;
    qint64 settledAt_;
};

} // namespace adit::ui
