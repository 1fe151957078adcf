#pragma once

#include "ui/settings/section.h"

namespace adit::ui {

// What this desktop is able to report.
struct DesktopAbilities {
    bool idleTime = false;
    bool mainsPower = false;
};

class RulesSection : public Section {
    Q_OBJECT

public:
    RulesSection(Settings& draft, DesktopAbilities abilities);

private:
    QTableWidget* makeTimetable();
};

} // namespace adit::ui
