#include "app/api/api_server.h"
#include "app/desktop/sleep_guard.h"
#include "app/help.h"
#include "app/logging.h"
#include "app/process.h"
#include "app/single_instance.h"
#include "app/wiring.h"
#include "engine/base/files.h"
#include "engine/base/log.h"
#include "engine/mining/engine_thread.h"
#include "engine/settings/resolve.h"
#include "ui/main_window.h"

#include <QApplication>
#include <QPointer>

namespace adit {
namespace {

void showLogIn(ui::Controller& controller) {
    // The log outlives the window, and is written from every thread.
    logging::toCallback([target = QPointer<ui::Controller>(&controller)](int level, const QString& line) {
        QMetaObject::invokeMethod(
            qApp,
            [=] {
                if (target) {
                    emit target->logged(level, line);
                }
            },
            Qt::QueuedConnection);
    });
}

// After a restart, what was running counts: neither the command line nor the file need say the same.
std::optional<Resolution> inheritedPlans(Settings settings) {
    const std::optional<Settings> running = handedOverSettings();
    if (!running) {
        return std::nullopt;
    }
    settings.mine(running->profiles);
    settings.rules = running->rules;
    Resolution resolved = resolve(settings, CommandLine({}), Purpose::Other);
    QStringList devices = process::handedOver("DEVICES").split('\n');
    devices.resize(std::ssize(resolved.plans));
    for (Plan& plan : resolved.plans) {
        plan.deviceIds = devices.takeFirst().split(',', Qt::SkipEmptyParts);
    }
    return resolved;
}

void handOverPlans(const ui::Controller& controller) {
    const std::vector<Plan> plans = controller.plans();
    handOverSettings({profilesOf(plans), controller.settings().rules});
    QStringList devices;
    std::ranges::transform(plans, std::back_inserter(devices),
                           [](const Plan& plan) { return plan.deviceIds.join(','); });
    process::handOver("DEVICES", devices.join('\n'));
    process::handOver("MINING", controller.miningWanted() ? "yes" : "no");
}

int runWindow(const CommandLine& line) {
    const std::optional<ApiOptions> apiOptions = ApiOptions::from(line);
    const std::optional<Seconds> duration = durationLeft(line);
    const SettingsStore store(settingsPath(line));
    SettingsStore::Loaded loaded = store.load();
    const std::optional<Resolution> resumed = inheritedPlans(loaded.settings);
    const bool start = resumed ? process::handedOver("MINING") == "yes"
                               : (line.has("start") || loaded.settings.appearance.mineOnLaunch) && loaded.usable();
    const Resolution resolved =
        resumed ? *resumed
                : resolve(loaded.settings, line, start && line.has("start") ? Purpose::Mine : Purpose::Other);

    SingleInstance instance(store.path());
    if (!instance.isFirst()) {
        printWithoutWaiting("Adit is open already.");
        return 0;
    }
    ui::prepareApplication(loaded.settings.appearance);
    logging::toStandardError(!line.has("no-color"));
    logging::toFile(line.has("l") ? line.value("l") : dataPath("logs/adit.log"));
    ui::Controller controller(store, resolved.settings, dataPath("history.sqlite"));
    showLogIn(controller);
    ui::MainWindow window(controller, !loaded.existed);
    controller.adopt(resolved.plans, start);
    std::ranges::for_each(resolved.notes, log::warning);
    if (!loaded.problem.isEmpty()) {
        log::warning(loaded.explanation());
        loaded.health == SettingsStore::Health::Mistaken && !resumed
            ? controller.holdStart(loaded.explanation())
            : emit controller.noticed({Notice::Kind::Fault, loaded.explanation()});
    }

    EngineThread engine(engineSetupFor(findHardware, Desktop::Certain));
    const SleepGuard sleepGuard(engine.engine());
    controller.attach(engine.engine());
    engine.post(&Engine::discover);
    std::optional<ApiServer> api;
    if (apiOptions) {
        api.emplace(*apiOptions, [&engine](bool paused) { engine.post(&Engine::setPaused, paused); });
        QObject::connect(&controller, &ui::Controller::snapshotChanged, &window,
                         [&] { api->update(controller.snapshot()); });
    }

    // Not quit(), which asks each window first, and which an open dialog can refuse.
    const auto leave = [] { QApplication::exit(0); };
    QObject::connect(&window, &ui::MainWindow::quitWanted, leave);
    QObject::connect(engine.engine(), &Engine::restartNeeded, &window, [&](const QJsonObject& handOver) {
        handOverPlans(controller);
        restartWith(handOver);
        leave();
    });
    process::onQuitSignal(&window, leave);
    if (duration) {
        QTimer::singleShot(std::chrono::ceil<Milliseconds>(std::max<Seconds>(*duration, 0s)), &window, leave);
    }
    instance.onSecondLaunch([&window] { window.bringForward(); });
    window.showAtLaunch();
    return QApplication::exec();
}

} // namespace
} // namespace adit

int main(int argc, char** argv) {
    using namespace adit;
    process::begin();
    prepareForTwoCoins();
    const int status = reportingErrors(
        [&] {
            answerIfCountingGpus(findHardware);
            // Before the application, which needs a display.
            QStringList arguments;
            for (const char* argument : std::span(argv, argc)) {
                arguments << QString::fromLocal8Bit(argument);
            }
            const CommandLine line(arguments);
            line.requireFor("window");
            if (line.has("h") || line.has("V")) {
                const QString text = line.has("h") ? help::usage(help::Program::Window) : "adit " ADIT_VERSION;
                if (!process::showIfUnseen(text)) {
                    print(text);
                }
                return 0;
            }
            if (line.positionals().size() > (line.positionals().value(0) == "mine" ? 1 : 0)) {
                throw InputError("The window takes only options; commands are for adit-cli");
            }
            int programNameOnly = 1;
            const QApplication application(programNameOnly, argv);
            QApplication::setQuitOnLastWindowClosed(false);
            QApplication::setDesktopFileName("adit");
            return runWindow(line);
        },
        process::showIfUnseen);
    return process::finish(status, argv);
}
