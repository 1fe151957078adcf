#include "app/commands/commands.h"
#include "app/console.h"
#include "engine/bench/report.h"

#include <QJsonDocument>

namespace adit::commands {

int bench(const Context& context) {
    const CommandLine& line = context.line;
    BenchRequest request{context.plans};
    if (const QString kind = line.value("kind").toLower(); kind == nameOf(BenchRequest::Kind::Kernel)) {
        request.kind = BenchRequest::Kind::Kernel;
    } else if (line.has("kind") && kind != nameOf(request.kind)) {
        throw InputError(Text::tr("%1 must be %2").arg("--kind", "kernel | pipeline"));
    }
    request.roundLength = Seconds(line.number("seconds", {0.1, 3600}).value_or(request.roundLength.count()));
    request.rounds = static_cast<u32>(line.wholeNumber("rounds", {1, 1000}).value_or(request.rounds));
    request.versionRolling = line.has("version-rolling");
    const QJsonObject baseline = line.has("baseline") ? readBaseline(line.value("baseline")) : QJsonObject();

    Benchmark benchmark(request);
    Engine engine(engineSetupFor(context.findHardware));
    runEngine(engine, request.practicePlans(), [&benchmark](const Snapshot& snapshot) {
        benchmark.observe(snapshot);
        return !benchmark.finished();
    });
    if (!benchmark.finished()) {
        throw Error(Text::tr("Interrupted"));
    }
    if (line.has("json")) {
        print(QJsonDocument(benchReport(benchmark.results(), baseline)).toJson().trimmed());
        return 0;
    }
    for (const BenchResult& result : benchmark.results()) {
        print(QString("%1 on %2 (%3), %4%5")
                  .arg(result.algorithm, result.device.label(), result.device.name, nameOf(result.kind),
                       result.versionRolling ? ", with version rolling" : ""));
        QList<QStringList> rows;
        for (const auto& [label, value] : describe(result, baseline)) {
            rows.append({"", label, value});
        }
        print(alignColumns(rows));
    }
    return 0;
}

} // namespace adit::commands
