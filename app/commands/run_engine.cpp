#include "app/commands/commands.h"
#include "app/desktop/sleep_guard.h"
#include "app/process.h"

#include <QEventLoop>

namespace adit::commands {

RunEnd runEngine(Engine& engine, const std::vector<Plan>& plans, const std::function<bool(const Snapshot&)>& follow) {
    QEventLoop loop;
    const SleepGuard sleepGuard(&engine);
    std::optional<RunEnd> end;
    std::exception_ptr failure;
    const auto finish = [&](RunEnd how) {
        end = end.value_or(how);
        loop.quit();
    };
    const auto onSnapshot = [&](const Snapshot& snapshot) {
        try {
            if (!end && !snapshot.failure.isEmpty()) {
                snapshot.badInput ? throw InputError(snapshot.failure) : throw Error(snapshot.failure);
            }
            if (!end && snapshot.active() && !follow(snapshot)) {
                finish(RunEnd::Done);
            }
        } catch (const Error&) {
            failure = std::current_exception();
            finish(RunEnd::Done);
        }
    };
    QObject::connect(&engine, &Engine::snapshotReady, &loop, onSnapshot, Qt::QueuedConnection);
    QObject::connect(&engine, &Engine::restartNeeded, &loop, [&](const QJsonObject& handOver) {
        if (!end) {
            restartWith(handOver);
        }
        finish(RunEnd::Interrupted);
    });
    engine.discover();
    // Only now: while a driver hangs, a signal must end the process by itself.
    process::onQuitSignal(&loop, [&] { finish(RunEnd::Interrupted); });
    engine.startAll(plans);
    loop.exec();
    engine.stopAndWait();
    if (failure) {
        std::rethrow_exception(failure);
    }
    return end.value_or(RunEnd::Interrupted);
}

} // namespace adit::commands
