#pragma once

#include "ui/controller.h"
#include "ui/widgets.h"

#include <QComboBox>
#include <QFrame>

namespace adit::ui {

class Plot;

// One metric over time, with a line for each device, gaps where nothing was mined, a read-out and export.
class HistoryChart : public QFrame {
    Q_OBJECT

public:
    // With several metrics, the user picks one.
    HistoryChart(const Controller& controller, const QString& name, const std::vector<Metric>& metrics);

    // Draws as much of the span as there is history for, and hides itself if there is none at all. A device is drawn
    // for the first of the algorithms that it has mined.
    void follow(const std::vector<const Algorithm*>& algorithms, std::chrono::seconds span, bool nameCoin);
    // Puts a control in its heading.
    void offer(QWidget* control);

private:
    [[nodiscard]] Metric shownMetric() const { return static_cast<Metric>(metrics_->currentData().toInt()); }
    [[nodiscard]] QString titleOf(Metric metric) const;
    [[nodiscard]] double unit() const;
    [[nodiscard]] QString format(double value) const;

    void draw();
    void gather(qint64 from, qint64 now);
    void offerMetrics();
    [[nodiscard]] int legendColumns() const;
    void rebuildGraphs(const QStringList& names);
    void drawShareMarks(double height);
    void showReadOut(const QPoint& position);
    [[nodiscard]] QByteArray csv() const;
    [[nodiscard]] QByteArray png();

    const Controller& controller_;
    std::vector<Metric> offered_;
    QLabel* title_ = new LineLabel;
    QHBoxLayout* heading_ = nullptr;
    QLabel* nothing_ = makeNote(tr("Nothing was mined in this time. Choose a longer one."));
    QComboBox* metrics_ = new QComboBox;
    Plot* plot_;
    std::vector<const Algorithm*> algorithms_;
    std::chrono::seconds span_{};
    qint64 width_ = 1; // of a bucket, in seconds
    Clock::time_point drawnAt_;
    std::vector<std::pair<QString, std::vector<Sample>>> series_;
    QStringList graphNames_;
};

} // namespace adit::ui
