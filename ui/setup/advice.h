#pragma once

#include "engine/devices/device.h"

#include <QCoreApplication>

namespace adit::ui {

// What the guided set-up says about each coin, and about what a machine could add.
class Advice {
    Q_DECLARE_TR_FUNCTIONS(adit::ui::Advice)

public:
    static QString aboutCoin(const Algorithm& algorithm);
    static QString aboutWallet(const Algorithm& algorithm);
    static QString aboutCpu(const Algorithm& algorithm, const Hardware& hardware);
    static QString aboutSecondCoin(const Algorithm& second);

    static bool isWorthUsing(const DeviceInfo& device, const Algorithm& algorithm);
    // One that would use what this one leaves idle, or null.
    static const Algorithm* secondCoinFor(const Algorithm& first, const Hardware& hardware);
};

} // namespace adit::ui
