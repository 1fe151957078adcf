#pragma once

#include "ui/pages/history_chart.h"
#include "ui/pages/page.h"

#include <QProgressBar>

namespace adit::ui {

// A row of bars, each filled to some part of its height.
class LaneView : public QWidget {
public:
    void setProgress(std::vector<float> progress);
    [[nodiscard]] std::size_t laneCount() const { return progress_.size(); }

private:
    void paintEvent(QPaintEvent* event) override;

    std::vector<float> progress_;
};

class LanesPage : public Page {
    Q_OBJECT

public:
    explicit LanesPage(Controller& controller);

private:
    void refresh(const Snapshot& snapshot) override;
    void showSweep(const DeviceInfo& device, const WorkerSnapshot& work);

    DevicePicker* picker_ = new DevicePicker(tr("Device"));
    QLabel* summary_ = named(makeNote({}, Tone::Plain), "laneSummary");
    QLabel* explanation_ = makeNote();
    LaneView* view_ = named(new LaneView, "laneView", tr("Progress of each lane"));
    QProgressBar* fill_ = named(new QProgressBar, "poolFill", tr("Memory pool in use"));
    HistoryChart* chart_;
};

} // namespace adit::ui
