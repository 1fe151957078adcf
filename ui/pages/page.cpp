#include "ui/pages/page.h"

#include "engine/base/text.h"

namespace adit::ui {

Page::Page(Controller& controller, Milliseconds interval) : controller_(controller), column_(new QVBoxLayout(this)) {
    column_->setContentsMargins(2, 6, 2, 2);
    connect(&controller, &Controller::settingsChanged, this, &Page::redraw);
    connect(&controller, &Controller::snapshotChanged, this, [this, interval] {
        const Snapshot& snapshot = controller_.snapshot();
        std::vector states{static_cast<int>(snapshot.state), static_cast<int>(snapshot.healthy())};
        for (const SessionSnapshot& session : snapshot.sessions) {
            states.push_back(static_cast<int>(session.source.state));
        }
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

std::pair<const DeviceSnapshot*, const WorkerSnapshot*> DevicePicker::pick(const Snapshot& snapshot) {
    std::vector<std::pair<const DeviceSnapshot*, const WorkerSnapshot*>> inUse;
    QStringList titles;
    for (const DeviceSnapshot& device : snapshot.devices) {
        for (const SessionSnapshot& session : snapshot.sessions) {
            if (const WorkerSnapshot* const worker = device.workerOf(session.id);
                worker != nullptr && snapshot.active()) {
                inUse.emplace_back(&device, worker);
                titles << titleOf(device.info) + (snapshot.sessions.size() > 1 ? " · " + session.profile : QString());
            }
        }
    }
    if (titles != property("titles").toStringList()) {
        setProperty("titles", titles);
        clear();
        addItems(titles);
    }
    setVisible(!inUse.empty());
    return inUse.empty() ? decltype(inUse)::value_type() : inUse.at(currentIndex());
}

QString titleOf(const DeviceInfo& device) {
    return device.label() + " · " + device.name;
}

QString formatCount(double count) {
    return QLocale().toString(count, 'f', 0);
}

QString formatDifficulty(double difficulty) {
    return difficulty <= 0     ? "–"
           : difficulty < 1000 ? QLocale().toString(difficulty, 'g', 3)
                               : formatQuantity(difficulty, {}).trimmed();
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
