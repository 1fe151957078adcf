#pragma once

#include "ui/pages/page.h"

#include <QProgressBar>

class QCPBars;

namespace adit::ui {

class Plot;

class TuningPage : public Page {
    Q_OBJECT

public:
    explicit TuningPage(Controller& controller);

private:
    void refresh(const Snapshot& snapshot) override;
    [[nodiscard]] QString summaryOf(const DeviceSnapshot* device, const WorkerSnapshot* work) const;
    void drawStandings(const std::vector<Standing>& standings);

    DevicePicker* picker_ = new DevicePicker(tr("Device"));
    QLabel* summary_ = named(makeNote({}, Tone::Plain), "tuneSummary");
    QLabel* explanation_ = named(makeNote(), "tuneExplanation");
    QProgressBar* progress_ = named(new QProgressBar, "tuneProgress", tr("Progress of tuning"));
    QPushButton* retune_;
    QPushButton* cancel_;
    Plot* plot_;
    QCPBars* others_;
    QCPBars* best_;
};

} // namespace adit::ui
