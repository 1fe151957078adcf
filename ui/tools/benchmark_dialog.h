#pragma once

#include "engine/bench/report.h"
#include "ui/controller.h"
#include "ui/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QProgressBar>
#include <QSpinBox>

namespace adit::ui {

// Borrows the engine for a run on Practice, and gives it back as it found it.
class BenchmarkDialog : public QDialog {
    Q_OBJECT

public:
    BenchmarkDialog(Controller& controller, QWidget* parent);

private:
    void done(int result) override;
    void begin();
    void observe();
    void end(const QString& failure);
    void showResults();
    void loadBaseline();

    Controller& controller_;
    QComboBox* algorithm_ = named(new QComboBox, "benchAlgorithm");
    QComboBox* kind_ = named(new QComboBox, "benchKind");
    QSpinBox* seconds_ = named(new QSpinBox, "benchSeconds");
    QSpinBox* rounds_ = named(new QSpinBox, "benchRounds");
    QCheckBox* rolling_ = new QCheckBox(tr("With version rolling, where the algorithm has it"));
    QProgressBar* bar_ = named(new QProgressBar, "benchProgress", tr("Rounds done"));
    QLabel* status_ = named(makeNote(), "benchStatus");
    Table* table_ = new Table("benchResults", tr("Results"), {tr("Device"), tr("Measure"), tr("Value")});
    QPushButton* run_;
    QPushButton* save_;

    std::optional<Benchmark> benchmark_;
    std::vector<Plan> waiting_; // for the engine to stop
    std::vector<Plan> resumed_;
    u64 runBefore_ = 0;
    bool wasMining_ = false;
    bool wasPaused_ = false;
    std::vector<BenchResult> results_;
    QJsonObject baseline_;
};

} // namespace adit::ui
