#pragma once

#include "ui/settings/section.h"

#include <QListWidget>

namespace adit::ui {

class PoolsSection : public Section {
    Q_OBJECT

public:
    explicit PoolsSection(Settings& draft);

private:
    QLineEdit* field(const QString& name, const QString& hint, const Place<QString>& place);
    // For a value that others follow. Each keystroke is applied to the profile as it was before the typing began.
    QLineEdit* leadingField(const QString& name, const QString& hint, const std::function<QString()>& get,
                            const std::function<void(const QString&)>& set);
    QLayout* makeWalletForm();
    QLayout* makePoolForm();
    bool hasMemos();
    void showList();
    void checkPool();
    std::vector<Pool>& pools();
    Pool& pool();

    QListWidget* list_ = named(new QListWidget, "poolList", tr("Pools, in order"));
    QLabel* problem_ = named(makeNote(), "poolProblem");
    QLineEdit* typing_ = nullptr;
};

} // namespace adit::ui
