#pragma once

#include "ui/settings/rules_section.h"

#include <QDialog>

namespace adit::ui {

// Changes take effect while mining. After Apply it shows what they did to the rate, and can take them back.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    SettingsDialog(Controller& controller, DesktopAbilities abilities, QWidget* parent);

private:
    // Returns false, and says why, if the draft cannot work.
    bool apply();
    void revert();
    void showEffect();

    Controller& controller_;
    Settings draft_;
    std::vector<Section*> sections_;
    QLabel* effect_ = named(makeNote(), "effect");
    QPushButton* revert_;

    std::optional<Settings> previous_;
    double rateBefore_ = 0;
    Clock::time_point appliedAt_;
    RateMeter meter_;
};

} // namespace adit::ui
