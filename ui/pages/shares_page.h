#pragma once

#include "ui/pages/page.h"

namespace adit::ui {

class SharesPage : public Page {
    Q_OBJECT

public:
    explicit SharesPage(Controller& controller);

private:
    void refresh(const Snapshot& snapshot) override;

    QLabel* totals_ = makeNote();
    Table* table_;
};

} // namespace adit::ui
