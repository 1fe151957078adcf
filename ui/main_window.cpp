#include "ui/main_window.h"

#include "engine/base/text.h"
#include "engine/system/host.h"
#include "ui/banner.h"
#include "ui/pages/dashboard.h"
#include "ui/pages/lanes_page.h"
#include "ui/pages/log_page.h"
#include "ui/pages/shares_page.h"
#include "ui/pages/tuning_page.h"
#include "ui/pages/welcome.h"
#include "ui/profile_menu.h"
#include "ui/settings/settings_dialog.h"
#include "ui/setup_bar.h"
#include "ui/theme.h"
#include "ui/tools/benchmark_dialog.h"
#include "ui/tools/solve_dialog.h"
#include "ui/tray.h"

#include <QApplication>
#include <QCloseEvent>
#include <QLibraryInfo>
#include <QMenuBar>
#include <QMessageBox>
#include <QStatusBar>
#include <QTranslator>

namespace adit::ui {
namespace {

void openOnce(QDialog* dialog) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace

void prepareApplication(const Appearance& appearance) {
    if (!appearance.language.isEmpty()) {
        QLocale::setDefault(QLocale(appearance.language));
    }
    qDeleteAll(qApp->findChildren<QTranslator*>());
    for (const auto& [name, folder] :
         {std::pair{"qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath)}, {"adit", ":/i18n"}}) {
        auto* const translator = new QTranslator(qApp);
        if (translator->load(QLocale().name().prepend('_').prepend(name), folder)) {
            QApplication::installTranslator(translator);
        }
    }
    QApplication::setWindowIcon(QIcon(":/adit.svg"));
    applyTheme(appearance.theme);
}

MainWindow::MainWindow(Controller& controller, bool firstLaunch)
    : controller_(controller), theme_(controller.settings().appearance.theme), setupBar_(new SetupBar(controller)),
      tray_(new Tray(controller, this)), home_(new QStackedWidget), connection_(named(makeLabel(), "connection")),
      tuning_(named(new QProgressBar, "tuningBar", tr("Progress of tuning"))) {
    setCentralWidget(new QWidget);
    auto* const lines = new QVBoxLayout(centralWidget());
    lines->setContentsMargins(12, 6, 12, 0);
    lines->addWidget(setupBar_);
    lines->addWidget(new Banner(controller));
    lines->addWidget(makePages(firstLaunch), 1);
    connection_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connection_->setIndent(10);
    statusBar()->addWidget(connection_, 1);
    statusBar()->addPermanentWidget(tuning_);
    tuning_->setFixedSize(260, fontMetrics().height() + 4);
    tuning_->hide();
    makeMenus();
    resize(QSize(1120, 720).boundedTo(screen()->availableSize()));
    setupBar_->findChild<QPushButton*>("start")->setFocus();

    connect(tray_, &Tray::windowWanted, this, &MainWindow::bringForward);
    connect(tray_, &Tray::quitWanted, this, &MainWindow::quitWanted);
    connect(&idleWatch_, &IdleWatch::measured, &controller, &Controller::idleTimeChanged);
    connect(&controller, &Controller::settingsChanged, this, &MainWindow::followSettings);
    connect(&controller, &Controller::snapshotChanged, this, &MainWindow::showStatus);
    connect(&controller, &Controller::confirmed, this,
            [this](const QString& text) { statusBar()->showMessage(text, 10'000); });
    followSettings();
    showStatus();
}

QTabWidget* MainWindow::makePages(bool firstLaunch) {
    home_->addWidget(new Dashboard(controller_));
    if (firstLaunch) {
        auto* const welcome = new Welcome(controller_);
        connect(welcome, &Welcome::setUpWanted, setupBar_->findChild<QLineEdit*>("pool"),
                qOverload<>(&QWidget::setFocus));
        home_->setCurrentIndex(home_->addWidget(welcome));
    }
    auto* const pages = named(new QTabWidget, "pages", tr("Pages"));
    pages->addTab(home_, tr("Dashboard"));
    pages->addTab(new LanesPage(controller_), tr("Lanes"));
    pages->addTab(new TuningPage(controller_), tr("Autotune"));
    pages->addTab(new SharesPage(controller_), tr("Shares"));
    pages->addTab(new LogPage(controller_), tr("Log"));
    return pages;
}

void MainWindow::makeMenus() {
    const auto add = [this](QMenu* menu, const QString& name, const QString& text, const QKeySequence& keys,
                            const std::function<void()>& action) {
        QAction* const entry = menu->addAction(text, keys, this, action);
        entry->setObjectName(name);
        return entry;
    };
    QMenu* const file = menuBar()->addMenu(tr("&File"));
    add(file, "solveBlocks", tr("Solve &Blocks…"), QKeySequence::Open, [this] {
        if (const QString path = askFileToOpen(this, tr("Open a block file")); !path.isEmpty()) {
            openOnce(new SolveDialog(controller_, path, this));
        }
    });
    file->addSeparator();
    add(file, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { emit quitWanted(); });

    auto* const profiles = new ProfileMenu(controller_, this);
    connect(profiles, &ProfileMenu::commandLinePasted, setupBar_, &SetupBar::takeCommandLine);
    menuBar()->addMenu(profiles);

    QMenu* const tools = menuBar()->addMenu(tr("&Tools"));
    add(tools, "benchmark", tr("&Benchmark…"), Qt::CTRL | Qt::Key_B,
        [this] { openOnce(new BenchmarkDialog(controller_, this)); });
    QAction* const settings = add(tools, "settings", tr("&Settings…"), Qt::CTRL | Qt::Key_Comma, [this] {
        openOnce(new SettingsDialog(controller_, {idleWatch_.available(), host::onMainsPower().has_value()}, this));
    });
    QPushButton* const shortcut = makeButton("openSettings", tr("Settings…"), [settings] { settings->trigger(); });
    shortcut->setFlat(true);
    findChild<QTabWidget*>("pages")->setCornerWidget(shortcut);

    add(menuBar()->addMenu(tr("&Help")), "about", tr("&About Adit"), {}, [this] {
        QMessageBox::about(this, tr("About Adit"),
                           tr("Adit %1 is a GPU miner that takes no fee and sends no telemetry. It is free software "
                              "under the GPL, version 3 or later, and comes with no warranty.")
                               .arg(ADIT_VERSION));
    });
}

void MainWindow::followSettings() {
    const Settings& settings = controller_.settings();
    if (std::exchange(theme_, settings.appearance.theme) != settings.appearance.theme) {
        applyTheme(theme_);
    }
    idleWatch_.setWatching(settings.rules.onlyWhenIdle);
}

void MainWindow::showStatus() {
    const Snapshot& snapshot = controller_.snapshot();
    // The tray can vanish, as when a desktop's panel crashes.
    if (isHidden() && snapshot.active() && !QSystemTrayIcon::isSystemTrayAvailable()) {
        show();
    }
    if (snapshot.run > 0) {
        home_->setCurrentIndex(0);
    }
    setWindowTitle(snapshot.active() && snapshot.session().source.practice ? tr("Adit – Practice, which earns nothing")
                                                                           : "Adit");
    const bool connected = snapshot.session().source.state == SourceStatus::State::Connected;
    say(connection_, snapshot.active() ? describe(snapshot.session().source) : tr("Not connected"),
        !snapshot.active() || snapshot.session().source.state == SourceStatus::State::Connecting ? Tone::Quiet
        : connected                                                                              ? Tone::Good
                                                                                                 : Tone::Bad);

    const auto slowest = std::ranges::max_element(snapshot.devices, {},
                                                  [](const DeviceSnapshot& d) { return d.worker().tuning.timeLeft; });
    tuning_->setVisible(slowest != snapshot.devices.end() && slowest->worker().tuning.running());
    if (!tuning_->isHidden()) {
        tuning_->setValue(qRound(100 * slowest->worker().tuning.fraction));
        tuning_->setFormat(tr("Tuning: about %1 left").arg(formatDuration(slowest->worker().tuning.timeLeft)));
    }
}

void MainWindow::bringForward() {
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    raise();
    activateWindow();
}

// Mining never goes on with nothing to be seen.
void MainWindow::closeEvent(QCloseEvent* event) {
    if (event->spontaneous() && controller_.snapshot().active() && QSystemTrayIcon::isSystemTrayAvailable()) {
        tray_->showMessage("Adit", tr("Adit is still mining. Stop it, or quit, from this icon."));
    } else {
        emit quitWanted();
    }
    event->accept();
}

} // namespace adit::ui
