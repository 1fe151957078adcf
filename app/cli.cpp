#include "app/cli.h"

#include "app/commands/commands.h"
#include "app/logging.h"
#include "app/process.h"
#include "engine/base/log.h"
#include "engine/pow/sha256d/sha256d.h"
#include "engine/settings/settings_store.h"

namespace adit {
namespace {

constexpr const char* kUsage = R"(Usage: adit-cli [COMMAND] [OPTIONS]

  adit-cli                                       mine Practice, which earns nothing
  adit-cli -a qhash -o stratum+tcp://HOST:PORT -u WALLET.rig
  adit-cli -a sha256d -o http://127.0.0.1:8332 --address ADDRESS

Commands
  mine            the default
  bench           [--kind kernel|pipeline] [--seconds N] [--rounds N] [--version-rolling]
                  [--json] [--baseline FILE]
  tune            find and keep each device's fastest settings
  solve IN [OUT]  find the nonces of a block file
  hash            a header in hex a line on standard input (Blocknet: "HEADER NONCE")
  devices         [--json]
  selftest

Options
  -a ALGO         qhash (the default), argon2id, blake2b or sha256d
  -o URL          pool or node; repeat it for backups
  -u USER  -p PASS  -w WORKER  --address ADDRESS (solo)
  -d LIST         devices, such as cpu,0,1; by default every GPU
  --threads N  --batch N  --regcap N  --lanes N  --vram GIB  --load PERCENT
  --duration SECONDS  --api-port PORT  -c FILE  -V

The manual page, adit-cli(1), has every option.)";

struct Command {
    int (*run)(const commands::Context&);
    QStringList options; // that no other takes
    qsizetype mostOperands = 0;
    logging::Detail detail = logging::Detail::WarningsOnly;
};

const std::map<QString, Command>& commandTable() {
    static const std::map<QString, Command> kCommands{
        {"mine", {commands::mine, {"dry-run"}, 0, logging::Detail::All}},
        {"bench", {commands::bench, {"kind", "seconds", "rounds", "baseline", "json", "version-rolling"}}},
        {"tune", {commands::tune, {"version-rolling"}}},
        {"solve", {commands::solve, {}, 2, logging::Detail::All}},
        {"hash", {commands::hash, {}}},
        {"devices", {commands::devices, {"json"}}},
        {"selftest", {commands::selftest, {}}}};
    return kCommands;
}

QList<QCommandLineOption> cliOptions() {
    QList<QCommandLineOption> options = programOptions();
    for (const char* name : {"kind", "seconds", "rounds", "baseline"}) {
        options.append({name, {}, "value"});
    }
    for (const char* name : {"json", "version-rolling", "dry-run", "benchmark", "list-devices"}) {
        options.append(QCommandLineOption(name));
    }
    return options;
}

const Command& commandNamed(const QString& name, const CommandLine& line) {
    const auto found = commandTable().find(name);
    QStringList names;
    for (const auto& [otherName, other] : commandTable()) {
        names << otherName;
        for (const QString& option : other.options) {
            if (found != commandTable().end() && line.has(option) && !found->second.options.contains(option)) {
                throw InputError(QString("--%1 is for %2, not %3").arg(option, otherName, name));
            }
        }
    }
    if (found == commandTable().end()) {
        // A stray word may be half of a password, so only a near miss is repeated.
        const QString hint = suggestion(name, names);
        throw InputError("Unknown command." + (hint.isEmpty() ? " Choose one of " + names.join(", ") : hint));
    }
    return found->second;
}

Settings loadSettings(const CommandLine& line) {
    if (line.has("c")) {
        return readSettingsFile(settingsPath(line));
    }
    SettingsStore::Loaded loaded = SettingsStore(settingsPath(line)).load();
    if (!loaded.usable()) {
        throw InputError(loaded.problem);
    }
    if (!loaded.problem.isEmpty()) {
        log::warning(loaded.explanation());
    }
    return std::move(loaded.settings);
}

int dispatch(const FindHardware& find) {
    const CommandLine line(QCoreApplication::arguments(), cliOptions());
    if (line.has("h") || line.has("V")) {
        print(line.has("h") ? kUsage : "adit-cli " ADIT_VERSION);
        return 0;
    }
    const QString implied = line.has("benchmark") ? "bench" : line.has("list-devices") ? "devices" : "mine";
    const QString name = line.positionals().value(0, implied).toLower();
    const Command& command = commandNamed(name, line);
    const QStringList operands = line.positionals().mid(1);
    if (operands.size() > command.mostOperands) {
        throw InputError(QString("Too many words after %1; put a value with spaces in quotes").arg(name));
    }
    const bool colour = !line.has("no-color") && qEnvironmentVariableIsEmpty("NO_COLOR");
    logging::toStandardError(colour, command.detail);
    Settings settings = loadSettings(line);
    if (command.run == commands::solve) {
        settings.useAlgorithm(sha256d::algorithm());
    }
    return command.run({line, operands, line.planOver(settings), find, colour && process::isTerminal(stdout)});
}

} // namespace

int runCli(int argumentCount, char** arguments, const FindHardware& find) {
    // Rigs often set no locale, and newer versions of Qt complain of that.
    if (qEnvironmentVariableIsEmpty("LANG")) {
        qputenv("LANG", "C.UTF-8");
    }
    int status = 0;
    {
        const QCoreApplication application(argumentCount, arguments);
        QLocale::setDefault(QLocale::c());
        answerIfCountingGpus(find);
        status = reportingErrors([&find] { return dispatch(find); });
    }
    return process::finish(status, arguments);
}

} // namespace adit
