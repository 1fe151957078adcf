#pragma once

#include "ui/controller.h"
#include "ui/widgets.h"

#include <QMainWindow>
#include <QProgressBar>
#include <QStackedWidget>

namespace adit::ui {

class SetupBar;
class Tray;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Controller& controller, bool firstLaunch);

    // As the settings say: in front, or minimised.
    void showAtLaunch();
    void bringForward();

signals:
    void quitWanted();

private:
    QTabWidget* makePages(bool firstLaunch);
    void makeMenus();
    void followSettings();
    void showStatus();
    void askToQuit();
    void closeEvent(QCloseEvent* event) override;

    Controller& controller_;
    QString theme_;
    SetupBar* setupBar_ = nullptr;
    Tray* tray_ = nullptr;
    QStackedWidget* home_ = nullptr;
    QLabel* connection_ = nullptr;
    QProgressBar* tuning_ = nullptr;
    QString confirmation_;
    Clock::time_point confirmedAt_;
};

// Sets the language and the theme. Call it before any widget is made.
void prepareApplication(const Appearance& appearance);

} // namespace adit::ui
