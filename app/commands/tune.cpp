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

QString standingsOf(const QString& title, const WorkerSnapshot& worker) {
    const TuningResult& result = worker.tuning.result;
    double fastest = 0;
    for (const Standing& standing : result.standings) {
        fastest = std::max(fastest, standing.rate);
    }
    QList<QStringList> rows;
    for (const Standing& standing : result.standings) {
        rows.append({"", describe(standing.tuning), standing.dropped ? "dropped" : formatRate(standing.rate),
                     bar(fastest > 0 ? standing.rate / fastest : 0), standing.best ? "best" : ""});
    }
    return QString("%1\n%2\n  %3% over the default")
        .arg(title, alignColumns(rows, 2, 2))
        .arg(100 * result.gain, 0, 'f', 1);
}

} // namespace

int tune(const Context& context) {
    std::vector<Plan> plans =
        BenchRequest{.plans = context.plans, .versionRolling = context.line.has("version-rolling")}.practicePlans();
    plans.front().retune = true;
    const bool redraws = process::isTerminal(stdout);
    qsizetype linesDrawn = 0;
    Clock::time_point loggedAt;
    Clock::time_point tuningAt = Clock::now();
    bool tuned = false;
    QString screen;

    Engine engine(engineSetupFor(context.findHardware));
    runEngine(engine, plans, [&](const Snapshot& snapshot) {
        snapshot.requireGpus();
        QStringList progress;
        QStringList standings;
        for (const DeviceSnapshot& device : snapshot.devices) {
            if (!device.problem.isEmpty()) {
                throw Error(device.info.label() + ": " + device.problem);
            }
            for (const WorkerSnapshot& worker : device.workers) {
                const QString coin =
                    plans.size() > 1 && worker.algorithm != nullptr ? ", " + worker.algorithm->name : "";
                standings << standingsOf(QString("%1 (%2)%3").arg(device.info.label(), device.info.name, coin), worker);
                if (worker.tuning.phase != TuneProgress::Phase::Tuned) {
                    progress << QString("%1%2 [%3] %4 left")
                                    .arg(device.info.label(), coin, bar(worker.tuning.fraction),
                                         formatDuration(worker.tuning.timeLeft));
                }
            }
        }
        // A second coin's trials begin a moment after the division's have ended.
        tuningAt = progress.isEmpty() ? tuningAt : Clock::now();
        tuned = progress.isEmpty() && (plans.size() == 1 || since(tuningAt) > 1s);
        screen = (standings + progress).join('\n');
        if (redraws && snapshot.session().hashes > 0) {
            printWithoutWaiting((linesDrawn > 0 ? QString("\033[%1F\033[J").arg(linesDrawn) : QString()) + screen);
            linesDrawn = screen.count('\n') + 1;
        } else if (!progress.isEmpty() && snapshot.session().hashes > 0 && since(loggedAt) > 5s) {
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
