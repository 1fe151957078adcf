#include "ui/tools/benchmark_dialog.h"

#include <QJsonDocument>

namespace adit::ui {

BenchmarkDialog::BenchmarkDialog(Controller& controller, QWidget* parent)
    : QDialog(parent), controller_(controller),
      run_(makeButton("runBench", tr("Run"), [this] { benchmark_ ? end({}) : begin(); })),
      save_(makeButton("saveBench", tr("Save…"), [this] {
          saveAs(this, tr("Save the results"), "adit-bench.json",
                 [this] { return QJsonDocument(benchReport(results_, baseline_)).toJson(); });
      })) {
    setWindowTitle(tr("Benchmark"));
    for (const Algorithm* algorithm : algorithms()) {
        algorithm_->addItem(algorithm->name);
    }
    algorithm_->setCurrentText(controller.algorithm().name);
    kind_->addItems({tr("As when mining, with every share checked"), tr("The device alone")});
    seconds_->setRange(1, 600);
    seconds_->setValue(static_cast<int>(BenchRequest().roundLength.count()));
    rounds_->setRange(1, 100);
    rounds_->setValue(static_cast<int>(BenchRequest().rounds));
    run_->setProperty("primary", true);
    save_->setEnabled(false);
    status_->setText(tr("A benchmark earns nothing. Any mining stops for it, and goes on afterwards."));

    auto* const form = new QFormLayout(this);
    form->addRow(tr("Algorithm"), algorithm_);
    form->addRow(tr("Kind"), kind_);
    form->addRow(tr("Seconds a round"), seconds_);
    form->addRow(tr("Rounds"), rounds_);
    form->addRow({}, rolling_);
    form->addRow(bar_);
    form->addRow(status_);
    form->addRow(table_);
    form->addRow(makeRow({makeButton("loadBaseline", tr("Compare With…"), [this] { loadBaseline(); }), save_, nullptr,
                          run_, makeButton("closeBench", tr("Close"), [this] { reject(); })}));
    resize(680, 460);
    connect(&controller, &Controller::snapshotChanged, this, &BenchmarkDialog::observe);
}

void BenchmarkDialog::begin() {
    Settings settings = controller_.settings();
    settings.useAlgorithm(algorithmNamed(algorithm_->currentText()));
    const BenchRequest request{{Plan{settings.profile(), settings.rules}},
                               kind_->currentIndex() == 0 ? BenchRequest::Kind::Pipeline : BenchRequest::Kind::Kernel,
                               Seconds(seconds_->value()),
                               static_cast<u32>(rounds_->value()),
                               rolling_->isChecked()};
    benchmark_.emplace(request);
    const Snapshot& snapshot = controller_.snapshot();
    runBefore_ = snapshot.run;
    wasMining_ = snapshot.active();
    wasPaused_ = snapshot.pausedByUser;
    resumed_ = controller_.plans();
    waiting_ = request.practicePlans();
    emit controller_.stop();
    run_->setText(tr("Cancel"));
    bar_->setValue(0);
    say(status_, tr("Warming up, then measuring…"), Tone::Quiet);
}

void BenchmarkDialog::observe() {
    const Snapshot& snapshot = controller_.snapshot();
    // Once the last shares are counted, the engine can carry the totals over.
    if (!waiting_.empty() && snapshot.state == Snapshot::State::Stopped) {
        emit controller_.startBenchmark(std::exchange(waiting_, {}));
    }
    if (!benchmark_ || snapshot.run == runBefore_) {
        return;
    }
    if (!snapshot.active()) {
        // With no failure, the user has stopped it from the tray.
        wasMining_ &= !snapshot.failure.isEmpty();
        end(snapshot.failure);
        return;
    }
    try {
        benchmark_->observe(snapshot);
    } catch (const Error& error) {
        end(messageOf(error));
        return;
    }
    bar_->setValue(qRound(100 * benchmark_->fraction()));
    if (benchmark_->finished()) {
        results_ = benchmark_->results();
        showResults();
        end({});
    }
}

void BenchmarkDialog::end(const QString& failure) {
    const QString outcome = !failure.isEmpty() ? failure : benchmark_->finished() ? tr("Done") : tr("Cancelled");
    say(status_, outcome, failure.isEmpty() ? Tone::Quiet : Tone::Bad);
    benchmark_.reset();
    run_->setText(tr("Run"));
    if (const std::vector<Plan> unstarted = std::exchange(waiting_, {}); !unstarted.empty()) {
        emit controller_.startBenchmark(unstarted);
    }
    emit controller_.endBenchmark(wasMining_ ? resumed_ : std::vector<Plan>());
    emit controller_.pause(wasPaused_);
}

void BenchmarkDialog::done(int result) {
    if (benchmark_) {
        end({});
    }
    QDialog::done(result);
}

void BenchmarkDialog::showResults() {
    QList<QStringList> rows;
    for (const BenchResult& result : results_) {
        for (const auto& [measure, value] : describe(result, baseline_)) {
            rows.append({result.device.label(), measure, value});
        }
    }
    table_->setRows(rows);
    save_->setEnabled(!results_.empty());
}

void BenchmarkDialog::loadBaseline() {
    if (const QString path = askFileToOpen(this, tr("Compare with a saved run"), "*.json"); !path.isEmpty()) {
        attempt(this, [&] { baseline_ = readBaseline(path); });
        showResults();
    }
}

} // namespace adit::ui
