#include "ui/pages/tuning_page.h"

#include "engine/base/text.h"
#include "ui/pages/plot.h"
#include "ui/theme.h"

namespace adit::ui {

TuningPage::TuningPage(Controller& controller)
    : Page(controller, 450ms),
      retune_(makeButton("retune", tr("Re-tune"), [&controller] { emit controller.retune(); })),
      cancel_(makeButton("cancelTuning", tr("Cancel"), [&controller] { emit controller.cancelTuning(); })),
      plot_(new Plot("tuneChart", tr("Rate of each candidate"))), others_(new QCPBars(plot_->yAxis, plot_->xAxis)),
      best_(new QCPBars(plot_->yAxis, plot_->xAxis)) {
    Plot::formatTicks(plot_->xAxis, formatRate);
    plot_->yAxis->setRangeReversed(true);
    plot_->yAxis->grid()->setVisible(false);
    plot_->axisRect()->setMinimumMargins({4, 4, 40, 4});
    QFrame* const card = makeCard();
    auto* const lines = new QVBoxLayout(card);
    QHBoxLayout* const heading = makeRow({picker_, summary_, retune_, cancel_});
    heading->setStretch(1, 1);
    lines->addLayout(heading);
    lines->addWidget(progress_);
    lines->addWidget(plot_, 1);
    column()->addWidget(card);
}

QString TuningPage::summaryOf(const DeviceSnapshot* device) {
    if (device == nullptr) {
        return tr("Adit tunes each GPU while it mines, and remembers the result. Start mining to see it here.");
    }
    const TuneProgress& tuning = device->worker().tuning;
    const QString gain = QLocale().toString(100 * tuning.result.gain, 'f', 1);
    switch (tuning.phase) {
    case TuneProgress::Phase::Untuned:
        return tr("Not tuned: it runs with the defaults.");
    case TuneProgress::Phase::Compiling:
        return tr("Compiling candidates. Mining goes on meanwhile.");
    case TuneProgress::Phase::Measuring:
        return tr("Trying candidates in turn, while mining. Gain so far: %1%").arg(gain);
    case TuneProgress::Phase::Tuned:
        break;
    }
    return tuning.result.best == Tuning{}
               ? tr("Tuned. Nothing beat the default by more than the noise.")
               : tr("Tuned: %1, which is %2% over the default.").arg(describe(tuning.result.best), gain);
}

void TuningPage::refresh(const Snapshot& snapshot) {
    const DeviceSnapshot* const device = picker_->pick(snapshot);
    const TuneProgress tuning = device != nullptr ? device->worker().tuning : TuneProgress{};
    summary_->setText(summaryOf(device));
    retune_->setEnabled(snapshot.state == Snapshot::State::Running && !tuning.running());
    cancel_->setEnabled(tuning.running());
    progress_->setVisible(tuning.running());
    progress_->setValue(qRound(100 * tuning.fraction));
    progress_->setFormat(tr("About %1 left").arg(formatDuration(tuning.timeLeft)));
    drawStandings(tuning.result.standings);
}

void TuningPage::drawStandings(const std::vector<Standing>& standings) {
    const auto names = QSharedPointer<QCPAxisTickerText>::create();
    others_->data()->clear();
    best_->data()->clear();
    double fastest = 0;
    double row = 0;
    for (const Standing& standing : standings) {
        const QString outcome = standing.dropped ? tr("dropped") : standing.rate > 0 ? formatRate(standing.rate) : "…";
        names->addTick(row, (standing.best ? "★ " : "") + describe(standing.tuning) + "   " + outcome);
        (standing.best ? best_ : others_)->addData(row++, standing.rate);
        fastest = std::max(fastest, standing.rate);
    }
    for (const auto& [bars, colour] : {std::pair{others_, theme().line}, {best_, theme().accent}}) {
        bars->setPen(Qt::NoPen);
        bars->setBrush(colour);
    }
    plot_->yAxis->setTicker(names);
    plot_->yAxis->setRange(-0.6, std::max(row, 8.0) - 0.4);
    plot_->xAxis->setRange(0, fastest > 0 ? 1.03 * fastest : 1);
    plot_->xAxis->setVisible(fastest > 0);
    plot_->replot();
}

} // namespace adit::ui
