#include "ui/pages/lanes_page.h"

#include "engine/base/text.h"
#include "ui/theme.h"

#include <QPainter>

namespace adit::ui {

void LaneView::setProgress(std::vector<float> progress) {
    progress_ = std::move(progress);
    setVisible(!progress_.empty());
    update();
}

void LaneView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const double pitch = std::min(width() / static_cast<double>(progress_.size()), 48.0);
    double left = 0;
    for (const float progress : progress_) {
        QRectF bar(left, 0, std::max(pitch * 0.75, 1.0), height());
        painter.fillRect(bar, theme().window);
        bar.setTop(height() * (1.0 - progress));
        painter.fillRect(bar, theme().accent);
        left += pitch;
    }
}

LanesPage::LanesPage(Controller& controller)
    : Page(controller, 0ms), chart_(new HistoryChart(controller, "laneChart", {Metric::Lanes})) {
    QFrame* const card = makeCard();
    auto* const lines = new QVBoxLayout(card);
    QHBoxLayout* const heading = makeRow({picker_, summary_});
    heading->setStretch(1, 1);
    lines->addLayout(heading);
    lines->addWidget(explanation_);
    view_->setMinimumHeight(110);
    lines->addWidget(view_, 1);
    lines->addWidget(fill_);
    column()->addWidget(card);
    column()->addWidget(chart_, 1);
}

void LanesPage::refresh(const Snapshot& snapshot) {
    const DeviceSnapshot* const device = picker_->pick(snapshot);
    const WorkerSnapshot work = device != nullptr ? device->worker() : WorkerSnapshot{};
    const bool staggered = !work.laneProgress.empty();
    if (work.algorithm == nullptr) {
        summary_->setText(tr("Lanes appear here while a device mines."));
    } else {
        summary_->setText(tr("Lanes: %1 · Batch: %2 · Registers: %3")
                              .arg(QLocale().toString(work.facts.lanes), batchText(*work.algorithm, work.facts.batch),
                                   registersText(work.facts)));
    }
    explanation_->setText(staggered
                              ? tr("Each bar is one hash on its way. On a GPU they are staggered, and each holds only "
                                   "the memory that it has written so far.")
                              : tr("A lane is a hash in progress. Only Argon2id's last long enough to be watched."));
    view_->setProgress(work.laneProgress);
    fill_->setVisible(staggered);
    fill_->setFormat(tr("Memory pool of %1: %p% in use").arg(formatBytes(static_cast<double>(work.facts.memoryBytes))));
    fill_->setValue(qRound(100 * work.poolFill));
    if (since(chartDrawnAt_) > 900ms) {
        chartDrawnAt_ = Clock::now();
        chart_->refresh();
    }
}

} // namespace adit::ui
