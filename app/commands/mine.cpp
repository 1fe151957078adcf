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
    const std::optional<Seconds> duration = durationLeft(line);
    const std::vector<SourceSetup> sources = context.plan.sources();
    context.plan.checkRules();
    if (line.has("dry-run")) {
        for (const DevicePtr& device : context.plan.devices(context.findHardware())) {
            print(device->info().label() + ": " + device->info().name);
        }
        for (const SourceSetup& source : sources) {
            print(QStringList{source.algorithm->name, "on", source.endpoint.toString(), source.pool.user,
                              source.pool.address}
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
    Seconds nextTable = kTableInterval;
    const RunEnd end = runEngine(engine, context.plan, [&](const Snapshot& snapshot) {
        last = snapshot;
        if (api) {
            api->update(snapshot);
        }
        const bool goesOn = !duration || snapshot.uptime < *duration;
        if (goesOn && snapshot.uptime >= nextTable) {
            nextTable = snapshot.uptime + kTableInterval;
            print(statusTable(snapshot, context.colour) + '\n');
        }
        return goesOn;
    });
    if (last.active()) {
        print(statusTable(last, context.colour));
    }
    if (end == RunEnd::Done && last.hashes() == 0 && last.source.state != SourceStatus::State::Connected) {
        throw Error(describe(last.source));
    }
    return 0;
}

} // namespace adit::commands
