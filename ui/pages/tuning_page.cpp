#include "ui/pages/tuning_page.h"

#include "engine/base/text.h"
#include "ui/pages/plot.h"
#include "ui/theme.h"

namespace adit::ui {

TuningPage::TuningPage(Controller& controller)
    : Page(controller, 450ms),
      retune_(makeButton("retune", tr("Tune Again"), [&controller] { emit controller.retune(); })),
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
    lines->addWidget(explanation_);
    lines->addWidget(plot_, 1000);
    lines->addStretch(1);
    column()->addWidget(card);
    explanation_->setText(
        tr("Cards differ in what suits them. Autotune tries register caps, batch sizes and variants of the kernel in "
           "turn, "
           "and keeps one only if it is clearly faster. With two coins on a card, it chooses how to divide the card.") +
        "\n\n" +
        tr("It takes a minute or two, once for each kind of card, and mining goes on meanwhile. It changes no clocks "
           "or "
           "voltages, and leaves alone what you have set in Settings."));
}

QString TuningPage::summaryOf(const DeviceSnapshot* device, const WorkerSnapshot* work) const {
    if (!controller().settings().rules.autotune &&
        (work == nullptr || work->tuning.phase == TuneProgress::Phase::Untuned)) {
        return tr("Autotune is switched off in Settings.");
    }
    if (work == nullptr) {
        return tr("Autotune begins by itself when a graphics card starts to mine.");
    }
    if (!device->info.isGpu) {
        return tr("A CPU needs no tuning: Adit picks the fastest code that it can run.");
    }
    const TuneProgress& tuning = work->tuning;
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
               ? tr("Tuned. Nothing was clearly faster than the default.")
               : tr("Tuned: %1, which is %2% over the default.").arg(describe(tuning.result.best), gain);
}

void TuningPage::refresh(const Snapshot& snapshot) {
    const auto [device, work] = picker_->pick(snapshot);
    const TuneProgress tuning = work != nullptr ? work->tuning : TuneProgress{};
    summary_->setText(summaryOf(device, work));
    retune_->setVisible(snapshot.state == Snapshot::State::Running && device != nullptr && device->info.isGpu &&
                        !tuning.running());
    cancel_->setVisible(tuning.running());
    plot_->setHidden(tuning.result.standings.empty());
    explanation_->setVisible(tuning.result.standings.empty());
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
