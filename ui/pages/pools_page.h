#pragma once

#include "ui/pages/page.h"

namespace adit::ui {

// Every pool of every coin, with a test for each; and the totals of earlier runs.
class PoolsPage : public Page {
    Q_OBJECT

public:
    explicit PoolsPage(Controller& controller);

private:
    void refresh(const Snapshot& snapshot) override;
    void showPools();
    void showTotals(const Snapshot& snapshot);
    void test(int row);

    Table* pools_;
    QLabel* verdict_ = named(makeNote(), "poolVerdict");
    QLabel* totalsTitle_ = makeHeading(tr("Totals"), 1.1);
    Table* totals_;
    QString tested_;
    std::vector<Plan> tests_; // one for each row
};

} // namespace adit::ui
