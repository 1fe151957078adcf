#include "app/help.h"

#include "app/commands/commands.h"

#include <QRegularExpression>

namespace adit::help {
namespace {

struct Section {
    Option::Group group;
    QString title;
    QString introduction{};
};

const std::vector<Section>& sections() {
    using enum Option::Group;
    static const std::vector<Section> kSections{
        {Where, "What to mine, and where"},
        {Payee, "Who is paid", "Give each of these once for all pools, or once for each."},
        {Secrets, "Secrets", "Put each after the -o that it is for. A node's secret never goes to a pool."},
        {Devices, "Devices",
         "Those after -d take a value, auto, or a comma list with a value for each device, in which * or _ skips one."},
        {SecondCoin, "A second coin",
         "It has its own wallet, pools and totals. The proxy, the memory limits and the rules hold for both."},
        {Rules, "When to mine"},
        {Api, "HTTP API", "It is off by default, and serves /2/summary, /2/backends, /metrics and /health."},
        {General, "General"}};
    return kSections;
}

QStringList spellings(const Option& option) {
    QStringList names = option.names;
    std::stable_partition(names.begin(), names.end(), [](const QString& name) { return name.size() == 1; });
    std::ranges::transform(names, names.begin(), dashed);
    return names;
}

using Filter = std::function<bool(const Option&)>;

Filter inGroup(Option::Group group) {
    return [group](const Option& option) { return option.group == group; };
}

Filter onlyFor(const QString& command) {
    return [command](const Option& option) { return option.commands.contains(command); };
}

QString eachOption(const Filter& wanted, QString (*describe)(const Option&)) {
    QString text;
    for (const Option& option : options()) {
        text += wanted(option) ? describe(option) : QString();
    }
    return text;
}

QString helpLine(const QString& term, const QString& help) {
    constexpr qsizetype kIndent = 28;
    static const QRegularExpression kLine(R"((.{1,51})(?: |\z))");
    const QString indent = '\n' + QString(kIndent, ' ');
    QStringList lines;
    for (const QRegularExpressionMatch& line :
         kLine.globalMatch(help.section(". ", 0, 0).remove(QRegularExpression("\\.$")))) {
        lines << line.captured(1);
    }
    return (term.size() < kIndent - 1 ? term.leftJustified(kIndent) : term + indent) + lines.join(indent) + '\n';
}

QString optionHelp(const Option& option) {
    const QStringList usual = spellings(option).mid(0, option.names.value(1).size() == 1 ? 2 : 1);
    return helpLine((option.commands.isEmpty() ? "  " : "    ") + (usual.join(", ") + ' ' + option.value).trimmed(),
                    option.help);
}

QString roff(QString text) {
    return text.replace('\\', "\\e").replace('-', "\\-").replace(". ", ".\n");
}

QString optionRoff(const Option& option) {
    return QString(".TP\n\\fB%1\\fR%2\n%3\n")
        .arg(roff(spellings(option).join(", ")), option.value.isEmpty() ? "" : " \\fI" + roff(option.value) + "\\fR",
             roff(option.help));
}

QString sectionsRoff() {
    QString text;
    for (const Section& section : sections()) {
        text += ".SS " + section.title + '\n' +
                (section.introduction.isEmpty() ? "" : roff(section.introduction) + '\n') +
                eachOption(inGroup(section.group), optionRoff);
    }
    return text;
}

QString commandsRoff() {
    QString text;
    for (const commands::Command& command : commands::all()) {
        const QString own = eachOption(onlyFor(command.name), optionRoff);
        text += QString(".TP\n\\fB%1\\fR%2\n%3\n")
                    .arg(command.name, command.operands.isEmpty() ? "" : " \\fI" + command.operands + "\\fR",
                         roff(command.help)) +
                (own.isEmpty() ? "" : ".RS\n" + own + ".RE\n");
    }
    return text;
}

QString optionWords(const Option& option) {
    return spellings(option).join(' ') + ' ';
}

// The arms of a `case` on the word before the one that is being completed.
QString valueCase(const Option& option) {
    const QString offer = option.value == "FILE"       ? "-f"
                          : option.value.contains('|') ? "-W '" + QString(option.value).replace('|', ' ') + '\''
                                                       : "-W ''";
    return "    " + spellings(option).join(" | ") + ") offer=(" + offer + ") ;;\n";
}

QString commandCases() {
    QString text;
    for (const QString& name : commands::names() + QStringList("window")) {
        text += "    " + name + ") options+=' " + eachOption(onlyFor(name), optionWords).trimmed() + "' ;;\n";
    }
    return text;
}

} // namespace

QString usage(Program program) {
    QString text;
    if (program == Program::Window) {
        text = "Usage: adit [OPTIONS]\n\nOpens Adit's window. The options fill its form.\n\n" +
               eachOption(onlyFor("window"), optionHelp);
    } else {
        text = "Usage: adit-cli [COMMAND] [OPTIONS]\n\n"
               "With no options, it mines the saved profile. If that has no pool, it mines\n"
               "Practice, which earns nothing. Options override the saved settings:\n\n"
               "  adit-cli -a qhash -o stratum+tcp://HOST:PORT -u WALLET.rig\n"
               "  adit-cli -a sha256d -o http://127.0.0.1:8332 --wallet ADDRESS\n\nCommands\n";
        for (const commands::Command& command : commands::all()) {
            text += helpLine("  " + command.name + ' ' + command.operands, command.help) +
                    eachOption(onlyFor(command.name), optionHelp);
        }
    }
    for (const Section& section : sections()) {
        text += '\n' + section.title + '\n' + eachOption(inGroup(section.group), optionHelp);
    }
    return text + "\nThe manual page, adit-cli(1), says more and has other miners' spellings.";
}

QString fill(QString text) {
    const std::map<QString, QString> parts{
        {"VERSION", ADIT_VERSION},
        {"COMMANDS", commandsRoff()},
        {"OPTIONS", sectionsRoff()},
        {"WINDOW_OPTIONS", eachOption(onlyFor("window"), optionRoff)},
        {"COMMAND_WORDS", commands::names().join(' ')},
        {"OPTION_WORDS", eachOption([](const Option& option) { return option.commands.isEmpty(); }, optionWords)},
        {"COMMAND_CASES", commandCases()},
        {"VALUE_CASES",
         eachOption([](const Option& option) { return !option.value.isEmpty() && !option.isSwitch(); }, valueCase)}};
    for (const auto& [name, part] : parts) {
        // In a script, the mark stands in a comment, so that the template can be checked as it is.
        text.replace(QRegularExpression("( *# )?@" + name + '@'), '@' + name + '@');
        text.replace('@' + name + '@', QString(part).remove(QRegularExpression(R"(\s+\z)")));
    }
    if (const QString unknown = QRegularExpression("@[A-Z_]+@").match(text).captured(); !unknown.isEmpty()) {
        throw Error("The template has an unknown name, " + unknown);
    }
    return text;
}

} // namespace adit::help
