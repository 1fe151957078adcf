#pragma once

#include "ui/settings/section.h"

#include <QListWidget>

namespace adit::ui {

class DevicesSection : public Section {
    Q_OBJECT

public:
    DevicesSection(Settings& draft, const Controller& controller);

private:
    struct Knob {
        enum class For { Any, Gpu, Cpu };

        QString name;
        QString title;
        QString tradeOff;
        Limits limits;
        double firstValue = 0; // offered when Auto is switched off and nothing runs
        std::function<std::pair<double, QString>(const DeviceSnapshot&, const WorkerSnapshot&)> inUse;
        QString unit{};
        For devices = For::Any;
        QString idleBecause{}; // why it has no effect on this coin
    };

    void addKernelKnobs(const Algorithm& algorithm);
    void addSharingKnobs(const Algorithm& algorithm);
    void addKnob(const Knob& knob);
    // Why it has no effect on the picked devices, if it has none.
    [[nodiscard]] QString whyIdle(const Knob& knob);
    // Null while every device is picked.
    [[nodiscard]] const DeviceInfo* picked() const;
    // On the first picked device that mines and has this knob.
    [[nodiscard]] std::optional<std::pair<double, QString>> valueInUse(const Knob& knob);
    Tuning& tuning();

    const Controller& controller_;
    QListWidget* list_ = named(new QListWidget, "deviceList", tr("Devices"));
    QGridLayout* grid_ = new QGridLayout;
};

} // namespace adit::ui
