#include "engine/settings/command_line.h"

#include "engine/base/error.h"
#include "engine/base/text.h"

#include <QRegularExpression>

namespace adit {
namespace {

struct OptionWord {
    QString spelling;
    const Option* option = nullptr; // null if it is unknown
    std::optional<QString> attached{};
};

// Nothing if the word is no option.
std::optional<OptionWord> readOptionWord(const QString& word, bool foreign) {
    // Web pages and word processors turn hyphens into dashes.
    static const QRegularExpression kOption(R"(\A([-\x{2010}-\x{2015}\x{2212}]{1,2})([A-Za-z][^=]*)(?:=(.*))?\z)",
                                            QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch parts = kOption.match(word);
    if (!parts.hasMatch()) {
        return std::nullopt;
    }
    const QString name = parts.captured(2);
    const std::optional<QString> afterEquals = parts.hasCaptured(3) ? std::optional(parts.captured(3)) : std::nullopt;
    const QString usualName = name.size() == 1 ? name : name.toLower().replace('_', '-');
    if (const Option* option = findOption(usualName)) {
        return OptionWord{dashed(usualName), option, afterEquals};
    }
    if (parts.capturedLength(1) == 2) {
        return OptionWord{"--" + name};
    }
    // As in -t4. Other miners have long options with one dash, and -wal is not the worker "al".
    static const QRegularExpression kLongName(R"(\A[a-z][a-z_-]+\d?\z)");
    const Option* letter = findOption(name.left(1));
    if (letter != nullptr && !letter->value.isEmpty() && !(foreign && name.contains(kLongName))) {
        return OptionWord{dashed(name.left(1)), letter, word.mid(2)};
    }
    return OptionWord{'-' + name};
}

InputError unknownOption(const QString& spelling) {
    QStringList longNames;
    for (const Option& option : options()) {
        longNames << option.names.filter(QRegularExpression(".."));
    }
    return InputError(Text::tr("Unknown option %1.").arg(printable(spelling, 40)) +
                      suggestion(spelling.mid(spelling.startsWith("--") ? 2 : 1), longNames, "--"));
}

QString takeValue(const OptionWord& word, QStringList& rest, bool foreign) {
    if (word.option->isSwitch()) {
        const bool follows = !word.attached && parseSwitch(rest.value(0)).has_value();
        const std::optional<bool> on = parseSwitch(follows ? rest.takeFirst() : word.attached.value_or("on"));
        if (!on) {
            throw InputError(Text::tr("%1 must be %2").arg(word.spelling, "on | off"));
        }
        return *on ? "on" : "off";
    }
    if (word.option->value.isEmpty() && word.attached) {
        throw InputError(Text::tr("%1 takes no value").arg(word.spelling));
    }
    if (word.option->value.isEmpty() || word.attached) {
        return word.attached.value_or(QString());
    }
    // An unset variable leaves "-u -p x" behind. A password may start with a dash.
    const std::optional<OptionWord> next = readOptionWord(rest.value(0), true);
    const bool optionFollows = next && ((next->option != nullptr && rest.first().startsWith(next->spelling) &&
                                         (!next->attached || next->spelling.size() > 2)) ||
                                        (foreign && rest.first().startsWith("--")));
    if (rest.isEmpty() || optionFollows) {
        throw InputError(Text::tr("%1 needs a value").arg(word.spelling));
    }
    return rest.takeFirst();
}

} // namespace

std::vector<Given> OptionList::all(const QString& name) const {
    std::vector<Given> uses;
    std::ranges::copy_if(given, std::back_inserter(uses),
                         [&name](const Given& use) { return use.option->names.contains(name); });
    return uses;
}

QString OptionList::value(const QString& name) const {
    return has(name) ? all(name).back().value : QString();
}

std::optional<double> OptionList::number(const QString& name, Limits limits) const {
    return has(name) ? std::optional(parseNumber(value(name), dashed(name), limits)) : std::nullopt;
}

std::optional<u64> OptionList::wholeNumber(const QString& name, Limits limits) const {
    return has(name) ? std::optional(parseWholeNumber(value(name), dashed(name), limits)) : std::nullopt;
}

CommandLine::CommandLine(const QStringList& words) {
    parse(words.mid(1), nullptr);
}

CommandLine::CommandLine(const QStringList& words, QStringList& skipped) {
    parse(words.mid(1), &skipped);
}

void CommandLine::parse(QStringList words, QStringList* skipped) {
    constexpr qsizetype kMaxWords = 2000;
    if (words.size() > kMaxWords) {
        throw InputError(Text::tr("A command line may have %1 words").arg(kMaxWords));
    }
    const bool foreign = skipped != nullptr;
    while (!words.isEmpty()) {
        const QString word = words.takeFirst();
        const std::optional<OptionWord> read = readOptionWord(cleanPasted(word), foreign);
        if (word == "--" && !foreign) {
            positionals_ << std::exchange(words, {});
        } else if (!read) {
            // A start script that was saved with CRLF passes a lone CR.
            positionals_ << (cleanPasted(word).isEmpty() ? QStringList() : QStringList(QString(word).remove('\r')));
        } else if (foreign &&
                   (read->option == nullptr || !(read->option->shapesPlan() || read->option->name() == "override"))) {
            *skipped << printable(read->spelling, 40);
        } else if (read->option == nullptr) {
            throw unknownOption(read->spelling);
        } else {
            given.push_back({read->option, read->spelling, cleanPasted(takeValue(*read, words, foreign))});
        }
    }
}

std::vector<OptionList> CommandLine::layers() const {
    std::vector<OptionList> layers(1);
    for (const Given& use : given) {
        use.option->name() == "override" ? layers.push_back({}) : layers.back().given.push_back(use);
    }
    return layers;
}

void CommandLine::requireFor(const QString& command) const {
    for (const Given& use : given) {
        const QStringList& commands = use.option->commands;
        if (!commands.isEmpty() && !commands.contains(command)) {
            throw InputError(Text::tr("%1 is for %2, not %3").arg(use.spelling, commands.first(), command));
        }
    }
}

} // namespace adit
