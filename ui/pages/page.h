#pragma once

#include "ui/controller.h"
#include "ui/widgets.h"

#include <QComboBox>

namespace adit::ui {

// A tab of the window. It is redrawn only while it can be seen.
class Page : public QWidget {
    Q_OBJECT

public:
    // `interval` is the least time between two redraws, unless the state of mining changes.
    Page(Controller& controller, Milliseconds interval);

protected:
    virtual void refresh(const Snapshot& snapshot) = 0;
    void showEvent(QShowEvent* event) override;
    [[nodiscard]] Controller& controller() const { return controller_; }
    QVBoxLayout* column() { return column_; }

private:
    void redraw();

    Controller& controller_;
    QVBoxLayout* column_;
    Clock::time_point drawnAt_;
    std::vector<int> drawnStates_;
};

// A list of the devices in use, once for each coin that they mine, for pages that show one at a time.
class DevicePicker : public QComboBox {
public:
    explicit DevicePicker(const QString& accessibleName);
    // Nulls if none is in use.
    std::pair<const DeviceSnapshot*, const WorkerSnapshot*> pick(const Snapshot& snapshot);
};

QString titleOf(const DeviceInfo& device);
QString formatCount(double count);
QString formatDifficulty(double difficulty);
// With its unit.
QString batchText(const Algorithm& algorithm, u64 batch);
QString registersText(const SearchFacts& facts);

} // namespace adit::ui
