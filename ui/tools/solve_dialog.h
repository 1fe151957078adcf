#pragma once

#include "engine/base/background.h"
#include "engine/solver/solver.h"
#include "ui/controller.h"
#include "ui/widgets.h"

#include <QAbstractTableModel>
#include <QDialog>
#include <QProgressBar>

namespace adit::ui {

// A row for each block, of which there can be very many.
class SolveModel : public QAbstractTableModel {
    Q_OBJECT

public:
    void show(std::vector<BlockProgress> blocks);

    [[nodiscard]] int rowCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(blocks_.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override { return 3; }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<BlockProgress> blocks_;
};

// Reads a block file and solves it, off the window's thread.
class SolveDialog : public QDialog {
    Q_OBJECT

public:
    SolveDialog(const Controller& controller, const QString& path, QWidget* parent);

private:
    struct Progress;

    void poll();

    std::shared_ptr<Progress> shared_;
    SolveModel model_;
    QLabel* status_ = named(makeNote({}, Tone::Plain), "solveStatus");
    QProgressBar* bar_ = named(new QProgressBar, "solveProgress", tr("Blocks done"));
    QPushButton* save_;
    QPushButton* cancel_;
    QByteArray output_;
    QTimer poll_;
    std::optional<BackgroundThread> thread_;
};

} // namespace adit::ui
