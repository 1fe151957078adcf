#include "ui/pages/shares_page.h"

#include "engine/base/text.h"

namespace adit::ui {

SharesPage::SharesPage(Controller& controller)
    : Page(controller, 900ms),
      table_(new Table(
          "shareList", tr("Latest shares"),
          {tr("Time"), tr("Device"), tr("Difficulty"), tr("Latency"), tr("Outcome"), tr("The pool's reason")}, 2, 3)) {
    column()->addWidget(totals_);
    column()->addWidget(table_, 1);
}

void SharesPage::refresh(const Snapshot& snapshot) {
    QStringList totals{tr("Difficulty asked: %1").arg(QLocale().toString(snapshot.session().difficulty, 'g', 4))};
    for (const Outcome outcome : kOutcomes) {
        totals << nameOf(outcome) + ": " + QString::number(snapshot.session().shares[outcome]);
    }
    totals_->setText(
        snapshot.session().shares.found == 0
            ? tr("No shares yet. A share is a hash good enough for the pool to count as proof of your work.")
            : totals.join("  ·  "));

    QList<QStringList> rows;
    for (const ShareRecord& share : snapshot.session().shares.recent) {
        const auto finder =
            std::ranges::find(snapshot.devices, share.finder, [](const DeviceSnapshot& d) { return d.info.id; });
        rows.prepend({share.at.toLocalTime().toString("HH:mm:ss"),
                      finder != snapshot.devices.end() ? finder->info.label() : QString(),
                      share.difficulty > 0 ? QLocale().toString(share.difficulty, 'g', 4) : "–",
                      share.latency ? tr("%1 ms").arg(qRound(1000 * share.latency->count())) : "–",
                      (share.outcome == Outcome::Accepted ? "✓ " : "✗ ") + nameOf(share.outcome), share.reason});
    }
    table_->setRows(rows);
}

} // namespace adit::ui
