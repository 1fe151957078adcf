#pragma once

#include "ui/controller.h"

#include <QMenu>
#include <QSystemTrayIcon>

namespace adit::ui {

// Shows the state of mining beside the clock, with Start and Stop, and tells of faults and found blocks.
class Tray : public QSystemTrayIcon {
    Q_OBJECT

public:
    explicit Tray(Controller& controller, QObject* parent);

signals:
    void windowWanted();
    void quitWanted();

private:
    void showState();

    Controller& controller_;
    QMenu menu_;
    QAction* state_;
    QAction* toggle_;
    QString badge_ = "?";
    Clock::time_point shownAt_;
};

} // namespace adit::ui
