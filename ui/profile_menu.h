#pragma once

#include "ui/controller.h"

#include <QMenu>

namespace adit::ui {

class ProfileMenu : public QMenu {
    Q_OBJECT

public:
    ProfileMenu(Controller& controller, QWidget* parent);

signals:
    void commandLinePasted(const QString& text);

private:
    void askName(const QString& title, bool replaces);
    void remove();
    void importProfiles();
    void exportProfile();
    void copyCommandLine();

    Controller& controller_;
};

} // namespace adit::ui
