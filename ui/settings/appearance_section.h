#pragma once

#include "ui/settings/section.h"

namespace adit::ui {

class AppearanceSection : public Section {
    Q_OBJECT

public:
    explicit AppearanceSection(Settings& draft);
};

} // namespace adit::ui
