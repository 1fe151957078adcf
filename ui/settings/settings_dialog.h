#pragma once

#include "ui/settings/rate_change.h"
#include "ui/settings/section.h"

#include <QDialog>
#include <QTabWidget>

namespace adit::ui {

// Changes take effect while mining. After Apply it shows what they did to the rate, and can take them back.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    // By default it opens on the profile in use. `field` names the control that gets the focus.
    SettingsDialog(Controller& controller, QWidget* parent, const QString& profile = {}, const QString& field = {});

private:
    // Sections edit the draft's first profile, so this one is moved there until the draft is applied.
    void edit(const QString& profile);
    void showScope();
    // Returns false, and says why, if the draft cannot work.
    bool apply();
    void revert();
    void showEffect();

    Controller& controller_;
    Settings draft_;
    QTabWidget* tabs_ = named(new QTabWidget, "sections", tr("Settings"));
    QLabel* scope_ = named(makeLabel(), "scope");
    QComboBox* profiles_ = named(new QComboBox, "editedProfile", tr("Profile"));
    QLabel* effect_ = named(makeNote(), "effect");
    QPushButton* revert_;

    std::optional<Settings> previous_;
    std::optional<RateChange> change_;
};

} // namespace adit::ui
