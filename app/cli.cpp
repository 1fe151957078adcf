#include "app/cli.h"

#include "app/commands/commands.h"
#include "app/help.h"
#include "app/process.h"
#include "engine/base/log.h"
#include "engine/pow/sha256d/sha256d.h"
#include "engine/settings/resolve.h"
#include "engine/settings/settings_store.h"

namespace adit {
namespace {

const commands::Command& commandNamed(const QString& name) {
    const auto found = std::ranges::find(commands::all(), name, &commands::Command::name);
    if (found == commands::all().end()) {
        // A stray word may be half of a password, so only a near miss is repeated.
        const QString hint = suggestion(name, commands::names());
        throw InputError("Unknown command." +
                         (hint.isEmpty() ? " Choose one of " + commands::names().join(", ") : hint));
    }
    return *found;
}

// A restart pays whom this run paid, whatever the window has saved since.
void handOverWhatIsMined(const Resolution& resolved) {
    const std::vector<Profile> mined = profilesOf(resolved.plans);
    Settings settings = resolved.settings;
    std::erase_if(settings.profiles,
                  [&mined](const Profile& each) { return std::ranges::count(mined, each.name, &Profile::name) == 0; });
    handOverSettings(settings);
}

Settings loadSettings(const CommandLine& line) {
    if (std::optional<Settings> running = handedOverSettings()) {
        return std::move(*running);
    }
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
    const CommandLine line(QCoreApplication::arguments());
    if (line.has("h") || line.has("V")) {
        print(line.has("h") ? help::usage(help::Program::Cli) : "adit-cli " ADIT_VERSION);
        return 0;
    }
    const QString implied = line.has("benchmark") ? "bench" : line.has("list-devices") ? "devices" : "mine";
    const QString name = line.positionals().value(0, implied).toLower();
    const commands::Command& command = commandNamed(name);
    line.requireFor(name);
    const QStringList operands = line.positionals().mid(1);
    if (operands.size() > command.operands.split(' ', Qt::SkipEmptyParts).size()) {
        throw InputError(QString("Too many words after %1; put a value with spaces in quotes").arg(name));
    }
    const bool colour = !line.has("no-color") && qEnvironmentVariableIsEmpty("NO_COLOR");
    logging::toStandardError(colour, command.detail);
    Settings settings = loadSettings(line);
    if (command.run == commands::solve) {
        settings.useAlgorithm(sha256d::algorithm());
    }
    const Resolution resolved = resolve(settings, line, command.run == commands::mine ? Purpose::Mine : Purpose::Other);
    handOverWhatIsMined(resolved);
    if (resolved.plans.size() > 1 && command.run != commands::solve) {
        prepareForTwoCoins();
    }
    std::ranges::for_each(resolved.notes, log::warning);
    return command.run({line, operands, resolved.plans, find, colour && process::isTerminal(stdout)});
}

} // namespace

int runCli(int argumentCount, char** arguments, const FindHardware& find) {
    process::begin();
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
