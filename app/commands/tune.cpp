#include "app/commands/commands.h"
#include "app/console.h"
#include "app/process.h"
#include "engine/bench/benchmark.h"

namespace adit::commands {
namespace {

QString bar(double fraction) {
    constexpr int kWidth = 30;
    return QString(qRound(kWidth * fraction), '#').leftJustified(kWidth, '.');
}

QString standingsOf(const DeviceSnapshot& device) {
    const TuningResult& result = device.worker().tuning.result;
    double fastest = 0;
    for (const Standing& standing : result.standings) {
        fastest = std::max(fastest, standing.rate);
    }
    QList<QStringList> rows;
    for (const Standing& standing : result.standings) {
        rows.append({"", describe(standing.tuning), standing.dropped ? "dropped" : formatRate(standing.rate),
                     bar(fastest > 0 ? standing.rate / fastest : 0), standing.best ? "best" : ""});
    }
    return QString("%1 (%2)\n%3\n  %4% over the default")
        .arg(device.info.label(), device.info.name, alignColumns(rows, 2, 2))
        .arg(100 * result.gain, 0, 'f', 1);
}

} // namespace

int tune(const Context& context) {
    Plan plan =
        BenchRequest{.plan = context.plan, .versionRolling = context.line.has("version-rolling")}.practicePlan();
    plan.retune = true;
    const bool redraws = process::isTerminal(stdout);
    qsizetype linesDrawn = 0;
    Clock::time_point loggedAt;
    bool tuned = false;
    QString screen;

    Engine engine(engineSetupFor(context.findHardware));
    runEngine(engine, {plan}, [&](const Snapshot& snapshot) {
        snapshot.requireGpus();
        QStringList progress;
        QStringList standings;
        for (const DeviceSnapshot& device : snapshot.devices) {
            if (!device.problem.isEmpty()) {
                throw Error(device.info.label() + ": " + device.problem);
            }
            const TuneProgress& tuning = device.worker().tuning;
            if (device.state != DeviceState::Off) {
                standings << standingsOf(device);
            }
            if (device.state != DeviceState::Off && tuning.phase != TuneProgress::Phase::Tuned) {
                progress << QString("%1 [%2] %3 left")
                                .arg(device.info.label(), bar(tuning.fraction), formatDuration(tuning.timeLeft));
            }
        }
        tuned = progress.isEmpty();
        screen = (standings + progress).join('\n');
        if (redraws && snapshot.session().hashes > 0) {
            printWithoutWaiting((linesDrawn > 0 ? QString("\033[%1F\033[J").arg(linesDrawn) : QString()) + screen);
            linesDrawn = screen.count('\n') + 1;
        } else if (!tuned && snapshot.session().hashes > 0 && since(loggedAt) > 5s) {
            loggedAt = Clock::now();
            printWithoutWaiting(progress.join('\n'));
        }
        return !tuned;
    });
    if (!tuned) {
        throw Error(Text::tr("Interrupted"));
    }
    if (!redraws) {
        print(screen);
    }
    return 0;
}

} // namespace adit::commands
