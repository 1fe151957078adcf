#pragma once

#include "ui/settings/section.h"

#include <QListWidget>

namespace adit::ui {

class PoolsSection : public Section {
    Q_OBJECT

public:
    explicit PoolsSection(Settings& draft);

private:
    QFormLayout* makeForm();
    void showList();
    void checkPool();
    std::vector<Pool>& pools();
    Pool& pool();

    QListWidget* list_ = named(new QListWidget, "poolList", tr("Pools, in order"));
    QLabel* problem_ = named(makeNote(), "poolProblem");
};

} // namespace adit::ui
