#pragma once

#include "ui/controller.h"

#include <QComboBox>
#include <QFrame>

namespace adit::ui {

class Plot;

// One metric over time, with a line for each device, gaps where nothing was mined, a read-out and export.
class HistoryChart : public QFrame {
    Q_OBJECT

public:
    // With several metrics, the user picks one.
    HistoryChart(const Controller& controller, const QString& name, const std::vector<Metric>& metrics,
                 QWidget* extraControl = nullptr);

    void setSpan(std::chrono::seconds span);
    void refresh();

private:
    [[nodiscard]] Metric shownMetric() const { return static_cast<Metric>(metrics_->currentData().toInt()); }
    [[nodiscard]] static QString titleOf(Metric metric);
    [[nodiscard]] double unit() const;
    [[nodiscard]] QString format(double value) const;

    [[nodiscard]] int legendColumns() const;
    void rebuildGraphs(const QStringList& names);
    void drawShareMarks(double height);
    void showReadOut(const QPoint& position);
    [[nodiscard]] QByteArray csv() const;
    [[nodiscard]] QByteArray png();

    const Controller& controller_;
    QComboBox* metrics_ = new QComboBox;
    Plot* plot_;
    std::chrono::seconds span_ = 5min;
    std::vector<std::pair<QString, std::vector<Sample>>> series_;
    QStringList graphNames_;
};

} // namespace adit::ui
