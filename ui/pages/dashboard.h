#pragma once

#include "ui/pages/history_chart.h"
#include "ui/pages/page.h"

namespace adit::ui {

// Is it mining, how fast, is the pool paying for it, is the card healthy?
class Dashboard : public Page {
    Q_OBJECT

public:
    explicit Dashboard(Controller& controller);

private:
    struct Tile {
        QLabel* caption;
        QLabel* value;
        QLabel* detail;
    };

    void refresh(const Snapshot& snapshot) override;
    static Tile addTile(QHBoxLayout* row, const QString& name, const QString& caption);
    void showRate(const Snapshot& snapshot) const;
    void showCredit(const Snapshot& snapshot) const;
    void showShares(const ShareTotals& shares) const;
    void showPower(const Snapshot& snapshot);
    void showDevices(const Snapshot& snapshot);

    Tile rate_{};
    Tile credit_{};
    Tile shares_{};
    Tile power_{};
    HistoryChart* rateChart_;
    HistoryChart* otherChart_;
    Table* devices_;
};

} // namespace adit::ui
