#include "ui/tools/solve_dialog.h"

#include "engine/base/text.h"
#include "engine/pow/sha256d/sha256d.h"

#include <QFileInfo>
#include <QHeaderView>

namespace adit::ui {

void SolveModel::show(std::vector<BlockProgress> blocks) {
    if (blocks.size() != blocks_.size()) {
        beginResetModel();
        blocks_ = std::move(blocks);
        endResetModel();
    } else if (!blocks.empty()) {
        blocks_ = std::move(blocks);
        emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
    }
}

QVariant SolveModel::data(const QModelIndex& index, int role) const {
    if (role != Qt::DisplayRole) {
        return {};
    }
    const BlockProgress& block = blocks_.at(index.row());
    const QString tried = QLocale().toString(100.0 * static_cast<double>(block.tried) / bitcoin::kNonces, 'f', 1) + '%';
    const QString nonce = !block.settled ? "…" : block.nonce ? block_file::nonceText(block.nonce) : tr("no solution");
    return QStringList{QString::number(index.row() + 1), tried, nonce}[index.column()];
}

QVariant SolveModel::headerData(int section, Qt::Orientation orientation, int role) const {
    return role == Qt::DisplayRole && orientation == Qt::Horizontal
               ? QStringList{tr("Block"), tr("Nonces tried"), tr("Lowest nonce")}[section]
               : QVariant();
}

struct SolveDialog::Progress {
    std::mutex mutex;
    std::shared_ptr<Solver> solver; // once the file is read
    // These two are read only after the thread has finished.
    std::optional<Solver::Summary> summary;
    QString failure;
};

SolveDialog::SolveDialog(const Controller& controller, const QString& path, QWidget* parent)
    : QDialog(parent), shared_(std::make_shared<Progress>()),
      save_(makeButton("saveNonces", tr("Save…"),
                       [this, path] {
                           saveAs(this, tr("Save the nonces"),
                                  QFileInfo(path).path() + '/' + QFileInfo(path).completeBaseName() + ".out",
                                  [this] { return output_; });
                       })),
      cancel_(
          makeButton("cancelSolve", tr("Cancel"), [this] { poll_.isActive() ? thread_->requestStop() : reject(); })) {
    setWindowTitle(tr("Solve Blocks") + " – " + QFileInfo(path).fileName());
    auto* const table = named(new QTableView, "blocks", tr("Blocks"));
    table->setModel(&model_);
    table->verticalHeader()->hide();
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    table->setShowGrid(false);
    table->setTabKeyNavigation(false);
    auto* const lines = new QVBoxLayout(this);
    lines->addWidget(status_);
    lines->addWidget(bar_);
    lines->addWidget(table, 1);
    lines->addLayout(makeRow({nullptr, save_, cancel_}));
    resize(560, 400);
    save_->setEnabled(false);
    status_->setText(tr("Reading the file…"));
    bar_->setRange(0, 0);
    bar_->setFormat("%v / %m");

    Settings settings = controller.settings();
    settings.useAlgorithm(sha256d::algorithm());
    thread_.emplace(
        [shared = shared_, path, plan = Plan{settings.profile(), settings.rules},
         hardware = controller.hardware()](const std::stop_token& stop) {
            try {
                const auto solver =
                    std::make_shared<Solver>(block_file::readPath(path, stop), plan.devicesAtOnce(hardware), plan);
                {
                    const std::scoped_lock lock(shared->mutex);
                    shared->solver = solver;
                }
                shared->summary = solver->run(stop);
            } catch (const std::exception& error) {
                shared->failure = messageOf(error);
            }
        },
        50ms);
    connect(&poll_, &QTimer::timeout, this, &SolveDialog::poll);
    poll_.start(100ms);
}

void SolveDialog::poll() {
    const bool finished = thread_->finished();
    const std::scoped_lock lock(shared_->mutex);
    const std::vector<BlockProgress> blocks =
        shared_->solver ? shared_->solver->progress() : std::vector<BlockProgress>();
    if (shared_->solver || finished) {
        status_->setText(tr("Searching…"));
        bar_->setRange(0, std::max(static_cast<int>(blocks.size()), 1));
        bar_->setValue(static_cast<int>(std::ranges::count_if(blocks, &BlockProgress::settled)));
        model_.show(blocks);
    }
    if (!finished) {
        return;
    }
    poll_.stop();
    cancel_->setText(tr("Close"));
    if (const std::optional<Solver::Summary>& summary = shared_->summary) {
        output_ = block_file::write(summary->nonces);
        save_->setEnabled(true);
        const auto unsolved = std::ranges::count(summary->nonces, std::optional<u32>());
        const QString done = tr("Done in %1 s.").arg(QLocale().toString(summary->searchTime.count(), 'f', 2));
        say(status_, unsolved == 0 ? done : done + ' ' + tr("Blocks with no solution: %1").arg(unsolved),
            unsolved == 0 ? Tone::Good : Tone::Warning);
    } else {
        say(status_, shared_->failure.isEmpty() ? tr("Cancelled") : shared_->failure,
            shared_->failure.isEmpty() ? Tone::Plain : Tone::Bad);
    }
}

} // namespace adit::ui
