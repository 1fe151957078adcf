#pragma once

#include "ui/settings/section.h"

namespace adit::ui {

class RulesSection : public Section {
    Q_OBJECT

public:
    explicit RulesSection(Settings& draft);

private:
    QTableWidget* makeTimetable();
};

} // namespace adit::ui
