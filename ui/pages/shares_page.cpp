#include "ui/pages/shares_page.h"

#include "engine/base/text.h"

namespace adit::ui {

SharesPage::SharesPage(Controller& controller)
    : Page(controller, 900ms), table_(new Table("shareList", tr("Latest shares"),
                                                {tr("Time"), tr("Coin"), tr("Device"), tr("Difficulty"), tr("Latency"),
                                                 tr("Outcome"), tr("The pool's reason")},
                                                3, 4)) {
    column()->addWidget(totals_);
    column()->addWidget(table_, 1000);
    column()->addStretch(1);
}

void SharesPage::refresh(const Snapshot& snapshot) {
    const std::vector<Profile> coins = controller().coins();
    QStringList lines{tr("A share is a hash good enough for the pool to count as proof of your work. A stale one came "
                         "too late, and a few of those are normal.")};
    std::multimap<QDateTime, QStringList, std::greater<>> newestFirst;
    for (const Profile& coin : coins) {
        const SessionSnapshot* const session = controller().sessionOf(coin);
        if (session == nullptr || session->shares.found == 0) {
            continue;
        }
        QStringList totals{coin.name, tr("difficulty asked: %1").arg(formatDifficulty(session->difficulty))};
        for (const Outcome outcome : kOutcomes) {
            if (outcome <= Outcome::Stale || session->shares[outcome] > 0) {
                totals << nameOf(outcome) + ": " + QString::number(session->shares[outcome]);
            }
        }
        lines << totals.join("  ·  ");
        for (const ShareRecord& share : session->shares.recent) {
            const auto finder =
                std::ranges::find(snapshot.devices, share.finder, [](const DeviceSnapshot& d) { return d.info.id; });
            newestFirst.emplace(
                share.at, QStringList{share.at.toLocalTime().toString("HH:mm:ss"), coins.size() > 1 ? coin.name : "–",
                                      finder != snapshot.devices.end() ? finder->info.label() : QString(),
                                      formatDifficulty(share.difficulty),
                                      share.latency ? formatMilliseconds(*share.latency) : "–",
                                      (share.outcome == Outcome::Accepted ? "✓ " : "✗ ") + nameOf(share.outcome),
                                      share.reason.isEmpty() ? "–" : share.reason});
        }
    }
    totals_->setText((lines.size() > 1 ? lines : lines << tr("None has been found yet.")).join('\n'));
    QList<QStringList> rows;
    for (const auto& [time, row] : newestFirst) {
        rows << row;
    }
    table_->setRows(rows);
    table_->setHidden(rows.isEmpty());
}

} // namespace adit::ui
