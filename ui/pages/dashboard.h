#pragma once

#include "ui/pages/coin_row.h"
#include "ui/pages/history_chart.h"
#include "ui/pages/page.h"

namespace adit::ui {

// Am I being paid, how much, how fast does it go, and are the cards healthy?
class Dashboard : public Page {
    Q_OBJECT

public:
    explicit Dashboard(Controller& controller);

private:
    void refresh(const Snapshot& snapshot) override;
    QFrame* makeHeadline();
    void showHeadline(const Snapshot& snapshot);
    void showCoins(const std::vector<Profile>& coins);
    void showCharts(const std::vector<Profile>& coins);
    void showDevices(const Snapshot& snapshot);

    QLabel* state_ = named(new LineLabel(Tone::Plain, 1.45), "headline");
    QLabel* reason_ = named(makeNote({}, Tone::Plain), "reason");
    QLabel* power_ = named(new LineLabel, "power");
    QLabel* profit_ = named(new LineLabel, "profit");
    QComboBox* span_ = named(new QComboBox, "span", tr("Time range of the charts"));
    QFrame* headline_ = makeHeadline();
    QVBoxLayout* coinColumn_ = new QVBoxLayout;
    std::vector<CoinRow*> coinRows_;
    QHBoxLayout* chartRow_ = new QHBoxLayout;
    std::vector<HistoryChart*> rateCharts_;
    HistoryChart* otherChart_;
    Table* devices_;
};

} // namespace adit::ui
