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
    view_->setMinimumHeight(70);
    lines->addWidget(view_, 1);
    lines->addWidget(fill_);
    column()->addWidget(card);
    column()->addWidget(chart_, 1000);
    column()->addStretch(1);
}

void LanesPage::refresh(const Snapshot& snapshot) {
    const auto [device, work] = picker_->pick(snapshot);
    const bool mining = work != nullptr && work->algorithm != nullptr;
    fill_->setVisible(mining && !work->laneProgress.empty());
    chart_->follow(mining ? std::vector{work->algorithm} : std::vector<const Algorithm*>(), 5min, false);
    if (!mining) {
        summary_->setText(tr("Lanes appear here while a device mines."));
        explanation_->setText(
            tr("A lane is one hash in progress. The more of them a device holds at once, the busier it is."));
        view_->setProgress({});
        return;
    }
    QStringList facts{tr("Lanes: %1").arg(formatCount(work->facts.lanes)),
                      tr("Batch: %1").arg(batchText(*work->algorithm, work->facts.batch))};
    facts << (device->info.isGpu ? tr("Registers: %1").arg(registersText(work->facts))
                                 : tr("Threads: %1").arg(work->facts.cpuThreads));
    summary_->setText(facts.join(" · "));
    if (!work->algorithm->kind->lanesTakeMemory) {
        showSweep(device->info, *work);
        return;
    }
    explanation_->setText(tr("Each bar is one hash on its way. They start in turn, and each holds only the memory that "
                             "it has written so far, so that more of them fit."));
    view_->setProgress(work->laneProgress);
    fill_->setFormat(
        tr("Memory pool of %1: %p% in use").arg(formatBytes(static_cast<double>(work->facts.memoryBytes))));
    fill_->setValue(qRound(100 * work->poolFill));
}

void LanesPage::showSweep(const DeviceInfo& device, const WorkerSnapshot& work) {
    const SearchFacts& facts = work.facts;
    const u32 used = std::max(device.isGpu ? facts.processors : facts.cpuThreads, 1U);
    std::vector<float> bars(used, device.isGpu ? static_cast<float>(facts.occupancy) : 1);
    bars.resize(std::max(used, device.processors));
    view_->setProgress(std::move(bars));
    const QString batchTime =
        formatMilliseconds(Seconds(static_cast<double>(facts.batch) / std::max(work.rates.now, 1.0)));
    explanation_->setText(
        (device.isGpu
             ? tr("Each bar is one of the card's processors (SMs). This coin uses %1 of %2, with %3 lanes on each, "
                  "which is %4% of what one can hold. A lower register cap fits more, but is not always faster.")
                   .arg(used)
                   .arg(device.processors)
                   .arg(facts.lanes / used)
                   .arg(qRound(100 * facts.occupancy))
             : tr("Each bar is one of the CPU's threads. This coin uses %1, with %2 lanes on each.")
                   .arg(used)
                   .arg(facts.lanes / used)) +
        (work.rates.now > 0 ? ' ' + tr("A batch takes %1.").arg(batchTime) : QString()));
}

} // namespace adit::ui
