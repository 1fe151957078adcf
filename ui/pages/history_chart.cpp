#include "ui/pages/history_chart.h"

#include "engine/base/text.h"
#include "ui/pages/plot.h"
#include "ui/theme.h"
#include "ui/widgets.h"

#include <QBuffer>
#include <QMenu>
#include <QToolButton>
#include <QToolTip>

namespace adit::ui {
namespace {

constexpr qint64 kBuckets = 300;

std::vector<Sample> totalOf(const std::map<QString, std::vector<Sample>>& devices) {
    std::vector<Sample> total(kBuckets, Sample{.weight = 0});
    for (const auto& [name, samples] : devices) {
        for (std::size_t i = 0; i < total.size(); ++i) {
            total[i].start = samples[i].start;
            total[i].weight += samples[i].weight;
            total[i].accepted += samples[i].accepted;
            total[i].rejected += samples[i].rejected;
            total[i].readings.front() += samples[i].readings.front();
        }
    }
    return total;
}

// Quoted, and never taken for a formula.
QString csvCell(QString text) {
    return '"' + QString(QString("=+-@").contains(text.left(1)) ? "'" : "") + text.replace('"', "\"\"") + '"';
}

} // namespace

HistoryChart::HistoryChart(const Controller& controller, const QString& name, const std::vector<Metric>& metrics,
                           QWidget* extraControl)
    : controller_(controller), plot_(new Plot(name, titleOf(metrics.front()))) {
    setProperty("card", true);
    for (const Metric offered : metrics) {
        named(metrics_, name + "Metric", tr("What the chart shows"))
            ->addItem(titleOf(offered), static_cast<int>(offered));
    }
    auto* const exporter = named(new QToolButton, name + "Export");
    exporter->setText(tr("Export"));
    exporter->setPopupMode(QToolButton::InstantPopup);
    exporter->setAutoRaise(true);
    exporter->setFocusPolicy(Qt::StrongFocus);
    exporter->setMenu(new QMenu(exporter));
    exporter->menu()->addAction(tr("Picture (PNG)…"), this,
                                [this] { saveAs(this, tr("Export"), "adit.png", [this] { return png(); }); });
    exporter->menu()->addAction(tr("Table (CSV)…"), this,
                                [this] { saveAs(this, tr("Export"), "adit.csv", [this] { return csv(); }); });

    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins(10, 4, 4, 4);
    column->setSpacing(0);
    QLabel* const title = makeLabel(titleOf(metrics.front()));
    QHBoxLayout* const heading = makeRow({title, metrics_, nullptr, exporter});
    heading->setSpacing(6);
    if (extraControl != nullptr) {
        heading->insertWidget(3, extraControl);
    }
    column->addLayout(heading);
    column->addWidget(plot_, 1);
    (metrics.size() > 1 ? static_cast<QWidget*>(title) : metrics_)->hide();

    Plot::formatTicks(plot_->yAxis, [this](double value) { return format(value * unit()); });
    plot_->legend->setRowSpacing(0);
    plot_->legend->setIconSize(18, 8);
    plot_->legend->setMargins({2, 0, 2, 0});
    plot_->axisRect()->insetLayout()->setInsetAlignment(0, Qt::AlignLeft | Qt::AlignTop);
    connect(plot_, &QCustomPlot::mouseMove, this, [this](const QMouseEvent* event) { showReadOut(event->pos()); });
    connect(metrics_, &QComboBox::currentIndexChanged, this, &HistoryChart::refresh);
    setSpan(span_);
}

QString HistoryChart::titleOf(Metric metric) {
    return QStringList{
        tr("Hashrate"), tr("VRAM"), tr("Lanes"), tr("Temperature"), tr("Power"), tr("Efficiency")}[static_cast<int>(
        metric)];
}

// Memory is drawn in GiB, so that the ticks fall on round figures.
double HistoryChart::unit() const {
    return shownMetric() == Metric::Memory ? 0x1p30 : 1;
}

QString HistoryChart::format(double value) const {
    switch (shownMetric()) {
    case Metric::Rate:
        return formatRate(value);
    case Metric::Memory:
        return formatBytes(value);
    case Metric::Lanes:
        return QLocale().toString(value, 'g', 7);
    case Metric::Celsius:
        return formatCelsius(value);
    case Metric::Watts:
        return formatWatts(value);
    case Metric::Efficiency:
        break;
    }
    return formatEfficiency(value);
}

void HistoryChart::setSpan(std::chrono::seconds span) {
    span_ = span;
    const auto ticker = QSharedPointer<QCPAxisTickerDateTime>::create();
    ticker->setDateTimeFormat(span > 24h ? "ddd d" : "HH:mm");
    ticker->setTickCount(4);
    ticker->setTickOrigin(QDate::currentDate().startOfDay());
    plot_->xAxis->setTicker(ticker);
    if (isVisible()) {
        refresh();
    }
}

int HistoryChart::legendColumns() const {
    return std::max(plot_->width() / (fontMetrics().horizontalAdvance("GPU 00") + 36) - 1, 1);
}

void HistoryChart::rebuildGraphs(const QStringList& names) {
    graphNames_ = names;
    plot_->clearGraphs();
    for (const QString& name : names) {
        plot_->addGraph()->setName(name);
    }
    for (int mark = 0; mark < 2; ++mark) {
        plot_->addGraph()->setLineStyle(QCPGraph::lsNone);
        plot_->graph()->removeFromLegend();
    }
    plot_->legend->setVisible(names.size() > 1);
    plot_->legend->setWrap(legendColumns());
    plot_->legend->setFillOrder(QCPLegend::foColumnsFirst);
}

void HistoryChart::refresh() {
    const Snapshot& snapshot = controller_.snapshot();
    const qint64 now = QDateTime::currentSecsSinceEpoch();
    const auto devices = controller_.history().buckets(
        (snapshot.active() ? *snapshot.session().algorithm : controller_.algorithm()).name, now, span_.count(),
        kBuckets);
    series_.assign(devices.begin(), devices.end());
    if (devices.size() > 1 && shownMetric() == Metric::Rate) {
        series_.insert(series_.begin(), {tr("Total"), totalOf(devices)});
    }
    QStringList names;
    for (const auto& [name, samples] : series_) {
        names << name;
    }
    if (names != graphNames_ || plot_->legend->wrap() != legendColumns()) {
        rebuildGraphs(names);
    }

    double highest = 0;
    for (int i = 0; i < names.size(); ++i) {
        QVector<QCPGraphData> points;
        for (const Sample& sample : series_[i].second) {
            points.append({static_cast<double>(sample.start), sample.value(shownMetric()) / unit()});
            highest = std::fmax(highest, points.last().value);
        }
        // A device has the same pen in every chart, whether or not that has a total.
        const auto device = static_cast<int>(i - (names.size() - std::ssize(devices)));
        const QPen pen = device < 0 ? QPen(theme().text, 1) : theme().seriesPen(device);
        QColor fill = pen.color();
        fill.setAlpha(40);
        plot_->graph(i)->data()->set(points, true);
        plot_->graph(i)->setPen(pen);
        plot_->graph(i)->setBrush(names.size() == 1 ? QBrush(fill) : QBrush());
        plot_->graph(i)->setAntialiasedFill(false);
    }
    // The lines stay below the legend.
    const int legendRows = names.size() > 1 ? plot_->legend->rowCount() : 0;
    const double covered =
        std::min(0.12 + 1.2 * legendRows * fontMetrics().height() / plot_->height() + (legendRows > 0 ? 0.1 : 0), 0.7);
    const double top = highest > 0 ? highest / (1 - covered) : 1;
    drawShareMarks(0.04 * top);
    plot_->xAxis->setRange(static_cast<double>(now - span_.count()), static_cast<double>(now));
    plot_->yAxis->setRange(0, top);
    plot_->replot();
}

void HistoryChart::drawShareMarks(double height) {
    QCPGraph* const accepted = plot_->graph(plot_->graphCount() - 2);
    QCPGraph* const lost = plot_->graph(plot_->graphCount() - 1);
    accepted->data()->clear();
    lost->data()->clear();
    accepted->setScatterStyle({QCPScatterStyle::ssSquare, theme().good, theme().good, 2});
    accepted->setAntialiasedScatters(false);
    lost->setScatterStyle({QCPScatterStyle::ssCross, theme().bad, 7});
    if (series_.empty() || shownMetric() != Metric::Rate) {
        return;
    }
    for (const Sample& sample : series_.front().second) {
        if (sample.accepted > 0) {
            accepted->addData(static_cast<double>(sample.start), height);
        }
        if (sample.rejected > 0) {
            lost->addData(static_cast<double>(sample.start), 3 * height);
        }
    }
}

void HistoryChart::showReadOut(const QPoint& position) {
    const double time = plot_->xAxis->pixelToCoord(position.x());
    QStringList lines;
    for (const auto& [name, samples] : series_) {
        const Sample& nearest = *std::ranges::min_element(
            samples, {}, [time](const Sample& s) { return std::abs(static_cast<double>(s.start) - time); });
        if (lines.isEmpty()) {
            lines << QLocale().toString(QDateTime::fromSecsSinceEpoch(nearest.start), "ddd HH:mm:ss");
            if (shownMetric() == Metric::Rate && nearest.accepted + nearest.rejected > 0) {
                lines << tr("Shares accepted: %1, lost: %2").arg(nearest.accepted).arg(nearest.rejected);
            }
        }
        const double value = nearest.value(shownMetric());
        lines << name + ": " + (std::isnan(value) ? "–" : format(value));
    }
    QToolTip::showText(plot_->mapToGlobal(position), plainToolTip(lines.join('\n')), plot_);
}

QByteArray HistoryChart::csv() const {
    constexpr std::array kColumns{"hashes_per_second", "memory_bytes", "lanes", "celsius", "watts", "hashes_per_joule"};
    QString text = QString("time,device,%1\r\n").arg(kColumns.at(static_cast<std::size_t>(shownMetric())));
    for (const auto& [name, samples] : series_) {
        for (const Sample& sample : samples) {
            if (const double value = sample.value(shownMetric()); !std::isnan(value)) {
                text += QString("%1,%2,%3\r\n")
                            .arg(QDateTime::fromSecsSinceEpoch(sample.start).toUTC().toString(Qt::ISODate),
                                 csvCell(name), QString::number(value, 'g', 12));
            }
        }
    }
    return text.toUtf8();
}

QByteArray HistoryChart::png() {
    QBuffer buffer;
    plot_->toPixmap(800, 360, 2).save(&buffer, "PNG");
    return buffer.data();
}

} // namespace adit::ui
