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
        QString name;
        QString title;
        QString tradeOff;
        Limits limits;
        double firstValue = 0; // offered when Auto is switched off and nothing runs
        QString unit;
        bool forGpu = true;
        bool forCpu = true;
        std::function<std::pair<double, QString>(const WorkerSnapshot&)> inUse;
    };

    void addKnobs();
    void addKnob(const Knob& knob);
    void showInUse();
    // Null while every device is picked.
    [[nodiscard]] const DeviceInfo* picked() const;
    // Of the first picked device that mines and has this knob, or null.
    [[nodiscard]] const WorkerSnapshot* workOf(const Knob& knob) const;
    Tuning& tuning();

    const Controller& controller_;
    QListWidget* list_ = named(new QListWidget, "deviceList", tr("Devices"));
    QGridLayout* grid_ = new QGridLayout;
    std::vector<std::pair<QLabel*, Knob>> inUse_;
};

} // namespace adit::ui
