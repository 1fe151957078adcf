#include "ui/pages/page.h"

#include "engine/base/text.h"

namespace adit::ui {

Page::Page(Controller& controller, Milliseconds interval) : controller_(controller), column_(new QVBoxLayout(this)) {
    column_->setContentsMargins(0, 6, 0, 0);
    connect(&controller, &Controller::settingsChanged, this, &Page::redraw);
    connect(&controller, &Controller::snapshotChanged, this, [this, interval] {
        const Snapshot& snapshot = controller_.snapshot();
        std::vector states{static_cast<int>(snapshot.state), static_cast<int>(snapshot.session().source.state)};
        for (const DeviceSnapshot& device : snapshot.devices) {
            states.push_back(static_cast<int>(device.state));
        }
        if (std::exchange(drawnStates_, states) != states || since(drawnAt_) >= interval) {
            redraw();
        }
    });
}

void Page::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    redraw();
}

void Page::redraw() {
    if (isVisible() && !window()->isMinimized()) {
        drawnAt_ = Clock::now();
        refresh(controller_.snapshot());
    }
}

DevicePicker::DevicePicker(const QString& accessibleName) {
    setAccessibleName(accessibleName);
    setSizeAdjustPolicy(AdjustToContents);
}

const DeviceSnapshot* DevicePicker::pick(const Snapshot& snapshot) {
    std::vector<const DeviceSnapshot*> inUse;
    QStringList titles;
    for (const DeviceSnapshot& device : snapshot.devices) {
        if (device.state != DeviceState::Off) {
            inUse.push_back(&device);
            titles << titleOf(device.info);
        }
    }
    if (titles != property("titles").toStringList()) {
        setProperty("titles", titles);
        clear();
        addItems(titles);
    }
    setVisible(!inUse.empty());
    return inUse.empty() ? nullptr : inUse.at(currentIndex());
}

QString titleOf(const DeviceInfo& device) {
    return device.label() + " · " + device.name;
}

QString batchText(const Algorithm& algorithm, u64 batch) {
    return Text::tr(algorithm.kind->batchFormat).arg(formatQuantity(static_cast<double>(batch), {}));
}

QString registersText(const SearchFacts& facts) {
    const QString used = QString::number(facts.kernel.registers);
    return facts.kernel.registers == 0 ? "–"
           : facts.registerCap == 0    ? used
                                       : Page::tr("%1 (cap %2)").arg(used).arg(facts.registerCap);
}

} // namespace adit::ui
