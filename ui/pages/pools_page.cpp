#include "ui/pages/pools_page.h"

#include "engine/base/text.h"
#include "engine/mining/summary.h"

#include <QHeaderView>

namespace adit::ui {
namespace {

QString addressOf(const Plan& plan) {
    const Pool pool = withoutSecrets(plan.profile).completePools().front();
    return pool.isPractice() ? Text::tr("Practice") : printable(pool.url.section("://", -1));
}

} // namespace

PoolsPage::PoolsPage(Controller& controller)
    : Page(controller, 900ms), pools_(new Table("poolTable", tr("Pools"),
                                                {{},
                                                 tr("Coin"),
                                                 tr("Pool"),
                                                 tr("Pays"),
                                                 tr("Latency"),
                                                 tr("Accepted"),
                                                 tr("Rejected"),
                                                 tr("Stale"),
                                                 tr("Unanswered"),
                                                 tr("State")},
                                                4, 8)),
      totals_(new Table("totals", tr("Totals"),
                        {tr("Coin"), tr("Period"), tr("Mined for"), tr("Accepted"), tr("Refused"), tr("Best share"),
                         tr("Blocks"), tr("Earned, as an estimate before fees")},
                        2, 6)) {
    pools_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 14);
    QPushButton* const edit = makeButton("editPools", tr("Edit Pools…"), [&controller] {
        emit controller.settingsWanted(controller.settings().profile().name, "url");
    });
    QHBoxLayout* const foot = makeRow({verdict_, edit});
    foot->setStretch(0, 1);
    verdict_->setText(tr("A backup takes over while the pools above it are down. A test connects, but mines nothing."));
    column()->addWidget(pools_);
    column()->addLayout(foot);
    column()->addWidget(totalsTitle_);
    column()->addWidget(totals_);
    column()->addStretch(1);
    connect(&controller, &Controller::connectionTested, this,
            [this](const QString& tag, bool works, const QString& detail) {
                if (!tag.isEmpty() && tag == tested_) {
                    say(verdict_, tag + ": " + detail, works ? Tone::Good : Tone::Bad);
                }
            });
}

void PoolsPage::refresh(const Snapshot& snapshot) {
    showPools();
    showTotals(snapshot);
}

void PoolsPage::test(int row) {
    tested_ = addressOf(tests_.at(row));
    say(verdict_, Text::tr("Connecting to %1").arg(tested_), Tone::Quiet);
    emit controller().testConnection(tested_, tests_.at(row));
}

void PoolsPage::showPools() {
    QList<QStringList> rows;
    tests_.clear();
    for (const Profile& coin : controller().coins()) {
        const SessionSnapshot* const session = controller().sessionOf(coin);
        const std::vector<Pool> pools = coin.completePools();
        for (std::size_t i = 0; i < pools.size(); ++i) {
            Plan& plan = tests_.emplace_back(Plan{coin});
            plan.profile.setCompletePools({pools[i]});
            const QString payee = printable(pools[i].wallet.toString(), 16);
            QStringList row{{}, coin.name, addressOf(plan), pools[i].isPractice() || payee.isEmpty() ? "–" : payee};
            if (!controller().mines(coin) || i >= session->source.pools.size()) {
                rows << row + QStringList(5, "–") + QStringList(tr("not connected"));
                continue;
            }
            const PoolStatus& status = session->source.pools[i];
            row << (status.latency ? formatMilliseconds(*status.latency) : "–");
            for (const u64 count : {status.accepted, status.rejected, status.stale, status.unanswered}) {
                row << formatCount(static_cast<double>(count));
            }
            const QString mark = !status.problem.isEmpty()                  ? "✗ "
                                 : status.state == PoolStatus::State::InUse ? "✓ "
                                                                            : "";
            rows << (row << mark + nameOf(status.state) + (status.problem.isEmpty() ? "" : ": " + status.problem));
        }
    }
    pools_->setRows(rows);
    for (int row = 0; row < rows.size(); ++row) {
        if (pools_->cellWidget(row, 0) == nullptr) {
            QPushButton* const button =
                makeButton(QString("testPool%1").arg(row), tr("Test"), [this, row] { test(row); });
            pools_->setCellWidget(row, 0, button);
            pools_->setColumnWidth(0, button->sizeHint().width());
        }
    }
    pools_->fitRows(16);
}

void PoolsPage::showTotals(const Snapshot& snapshot) {
    QList<QStringList> rows;
    for (const Profile& coin : controller().coins()) {
        const TotalsByPeriod periods = snapshot.totalsOf(coin.account());
        for (const auto& [title, totals] :
             {std::pair{tr("Today"), periods.today}, {tr("7 days"), periods.week}, {tr("All time"), periods.ever}}) {
            if (periods.ever != Totals()) {
                rows.append(
                    {coin.name, title, formatDuration(Seconds(totals.seconds)), formatCount(totals.accepted),
                     formatCount(totals.refused), formatDifficulty(totals.bestDifficulty),
                     totals.blocks > 0 ? formatCount(totals.blocks) : "–",
                     totals.coins > 0 ? formatCoins(totals.coins, controller().algorithmOf(coin).ticker) : "–"});
            }
        }
    }
    totals_->setRows(rows);
    totals_->fitRows(24);
    totals_->setHidden(rows.isEmpty());
    totalsTitle_->setHidden(rows.isEmpty());
}

} // namespace adit::ui
