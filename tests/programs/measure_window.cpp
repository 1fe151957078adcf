#include "measure.h"

#include "engine/base/files.h"
#include "engine/mining/engine_thread.h"
#include "ui/main_window.h"

#include <ctime>

namespace adit::measure {

// window FOLDER SECONDS [options of mine]: clicks Start in the real window, and saves a picture of each page.
void window(const QStringList& arguments) {
    const CommandLine line(arguments);
    const QString folder = line.positionals().value(0);
    Settings settings;
    const Plan plan = line.planOver(settings);
    ui::prepareApplication({.theme = "dark"});
    ui::Controller controller(SettingsStore(cachePath("measured-settings.json")), settings,
                              cachePath("measured-history.sqlite"));
    ui::MainWindow window(controller, false);
    EngineThread engine(engineSetupFor(findHardware));
    controller.adopt(plan, false);
    controller.attach(engine.engine());
    engine.post(&Engine::discover);
    window.show();
    waitUntil([&] { return !controller.hardware().devices.empty(); });
    window.findChild<QPushButton*>("start")->click();
    waitFor(Seconds(line.positionals().value(1).toDouble()));

    const auto report = [&](const char* state) {
        const std::clock_t before = std::clock();
        waitFor(10s);
        const Snapshot& snapshot = controller.snapshot();
        print(QString("%1: %2 H/s, %3% of a core, %4 shares accepted, %5 rejected")
                  .arg(state)
                  .arg(snapshot.rates().now, 0, 'g', 5)
                  .arg(10.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC, 0, 'f', 2)
                  .arg(snapshot.shares[Outcome::Accepted])
                  .arg(snapshot.shares[Outcome::Rejected]));
    };
    report("Open");
    auto* const pages = window.findChild<QTabWidget*>("pages");
    for (int page = 0; page < 3; ++page) {
        pages->setCurrentIndex(page);
        waitFor(300ms);
        window.grab().save(QString("%1/%2-%3.png").arg(folder, plan.profile.algorithm).arg(page));
    }
    window.showMinimized();
    report("Minimised");
}

} // namespace adit::measure
