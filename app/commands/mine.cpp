#include "app/api/api_server.h"
#include "app/commands/commands.h"
#include "app/console.h"
#include "app/logging.h"
#include "app/process.h"
#include "engine/base/files.h"

namespace adit::commands {

int mine(const Context& context) {
    constexpr Seconds kTableInterval = 10s;
    const CommandLine& line = context.line;
    const std::optional<ApiOptions> apiOptions = ApiOptions::from(line);
    const std::optional<Seconds> duration = durationOf(line);
    const std::vector<SourceSetup> sources = context.plan.sources();
    if (line.has("dry-run")) {
        for (const DevicePtr& device : context.plan.devices(context.findHardware())) {
            print(device->info().label() + ": " + device->info().name);
        }
        for (const SourceSetup& source : sources) {
            print(QStringList{source.algorithm->name, "on", source.endpoint.toString(), source.payee()}
                      .join(' ')
                      .trimmed());
        }
        return 0;
    }

    logging::toFile(line.has("l") ? line.value("l") : dataPath("logs/adit-cli.log"));
    Engine engine(engineSetupFor(context.findHardware));
    std::optional<ApiServer> api;
    if (apiOptions) {
        api.emplace(*apiOptions, [&engine](bool paused) {
            QMetaObject::invokeMethod(
                &engine, [&engine, paused] { engine.setPaused(paused); }, Qt::QueuedConnection);
        });
    }
    Snapshot last;
    std::vector<SessionSnapshot> drained;
    const QObject watcher;
    QObject::connect(&engine, &Engine::snapshotReady, &watcher,
                     [&drained](const Snapshot& snapshot) { drained = snapshot.sessions; });
    Seconds nextTable = kTableInterval;
    const RunEnd end = runEngine(engine, {context.plan}, [&](const Snapshot& snapshot) {
        last = snapshot;
        if (api) {
            api->update(snapshot);
        }
        const bool goesOn = !duration || snapshot.uptime < *duration;
        if (goesOn && snapshot.uptime >= nextTable) {
            nextTable = snapshot.uptime + kTableInterval;
            printWithoutWaiting(statusTable(snapshot, context.colour) + '\n');
        }
        return goesOn;
    });
    if (last.active()) {
        for (std::size_t i = 0; i < last.sessions.size(); ++i) {
            last.sessions[i].shares = drained.at(i).shares;
        }
        printWithoutWaiting(statusTable(last, context.colour));
    }
    if (end == RunEnd::Done) {
        last.requireGpus();
    }
    if (end == RunEnd::Done && last.session().hashes == 0 &&
        last.session().source.state != SourceStatus::State::Connected) {
        throw Error(describe(last.session().source));
    }
    return 0;
}

} // namespace adit::commands
