#include "engine/settings/script.h"

#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/settings/command_line.h"
#include "engine/settings/script_words.h"

#include <QRegularExpression>

#include <map>

namespace adit {
namespace {

ScriptKind kindOfScript(const QString& script) {
    constexpr auto kOptions = QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption;
    static const QRegularExpression kShell(R"(^\W?#!|^\s*(export\s+)?\w+=|^\s*adit-cli )", kOptions);
    static const QRegularExpression kBatch(
        R"(^\W*(@echo|set\s+"?\w+=|setlocal|goto\s|pause\s*$|rem\s)|^\s*:+\s*\w|\.exe\b|\^\s*$|%[a-z_]\w+%)", kOptions);
    return script.contains(kBatch) && !script.contains(kShell) ? ScriptKind::Batch : ScriptKind::Shell;
}

// Follows a script's assignments. It cannot know which way a condition goes.
class ScriptVariables {
public:
    explicit ScriptVariables(ScriptKind kind) : kind_(kind) {}

    [[nodiscard]] std::optional<QString> value(const QString& name) const {
        for (const auto* values : {&values_, &finalValues_}) {
            if (const auto found = values->find(name); found != values->end()) {
                return found->second;
            }
        }
        return std::nullopt;
    }

    // A function may use a variable that is set further down, so the script is read twice.
    void startAgain() {
        finalValues_ = std::exchange(values_, {});
        depth_ = 0;
        jumped_ = false;
    }

    // Takes the keywords and assignments from the front of a command, and leaves what it runs.
    void follow(ScriptWords::Command& command) {
        static const QRegularExpression kAssignment(R"(\A([A-Za-z_][\w.-]*)=(.*)\z)",
                                                    QRegularExpression::DotMatchesEverythingOption);
        QStringList& words = command.words;
        const QString first = words.value(0).toLower().remove('@');
        const bool batch = kind_ == ScriptKind::Batch;
        const bool uncertain =
            depth_ > 0 || jumped_ || command.dependent || (batch && (first == "if" || first == "else"));
        depth_ += batch                              ? command.blocks
                  : first == "if" || first == "case" ? 1
                  : first == "fi" || first == "esac" ? -1
                                                     : 0;
        depth_ = std::max(depth_, 0);
        jumped_ |= batch && words.contains("goto", Qt::CaseInsensitive);
        if (!command.restOfLine.isEmpty()) {
            words = QStringList(command.restOfLine);
        }
        static const QStringList kKeywords{"if", "then", "elif", "else",   "do",    "while",    "until",
                                           "!",  "{",    "$",    "export", "local", "readonly", "declare"};
        for (; !words.isEmpty(); words.removeFirst()) {
            if (const QRegularExpressionMatch parts = kAssignment.match(words.first()); parts.hasMatch()) {
                assign(batch ? parts.captured(1).toUpper() : parts.captured(1), parts.captured(2), uncertain);
            } else if (!kKeywords.contains(words.first())) {
                break;
            }
        }
    }

private:
    void assign(const QString& name, const QString& value, bool uncertain) {
        const auto old = values_.find(name);
        const bool unknown = uncertain && old != values_.end() && !old->second.isEmpty() && old->second != value;
        values_[name] = unknown ? "${" + name + '}' : value;
    }

    ScriptKind kind_;
    std::map<QString, QString> values_;
    std::map<QString, QString> finalValues_;
    int depth_ = 0;
    bool jumped_ = false;
};

QString programName(const QString& word) {
    return word.section(QRegularExpression(R"([/\\])"), -1).toLower().remove('@').remove(".exe");
}

// Their own options, such as the -u of sudo, are not the miner's.
void dropWrappers(QStringList& words) {
    static const QStringList kWrappers{"sudo",    "doas",    "nohup",  "exec",    "env",  "nice",   "ionice", "chrt",
                                       "taskset", "numactl", "stdbuf", "timeout", "time", "screen", "start",  "call"};
    static const QRegularExpression kTheirs(R"(\A(-|/\w+\z|[\d.,-]+[smhd]?\z|0x|\w+=|\z))");
    static const QRegularExpression kTakesValue(R"(\A(-\w*[Sugcn]|--user)\z)");
    while (words.size() > 1 && kWrappers.contains(programName(words.first()))) {
        words.removeFirst();
        while (!words.isEmpty() && words.first().contains(kTheirs)) {
            words = words.mid(words.first().contains(kTakesValue) ? 2 : 1);
        }
    }
}

// 2 if it names a pool, 1 if it has other options of a miner, and 0 if it is some other command.
int minerLikeness(const QStringList& words) {
    static const QStringList kOthers{"echo",
                                     "printf",
                                     "title",
                                     "set",
                                     "wget",
                                     "curl",
                                     "tar",
                                     "unzip",
                                     "grep",
                                     "ps",
                                     "pgrep",
                                     "pkill",
                                     "killall",
                                     "mkdir",
                                     "read",
                                     "date",
                                     "id",
                                     "cp",
                                     "rm",
                                     "ln",
                                     "tee",
                                     "ping",
                                     "ssh",
                                     "git",
                                     "apt",
                                     "apt-get",
                                     "test",
                                     "[",
                                     "[[",
                                     "nvidia-smi",
                                     "nvidia-settings",
                                     "sysctl",
                                     "ulimit",
                                     "shutdown",
                                     "sort",
                                     "chmod",
                                     "command"};
    static const QRegularExpression kPool(
        R"((\A| )[-\x{2013}\x{2014}]{1,2}(o|url|pool|pool-url)[ =]| -p \S+://|\A.* -o\S+:\d)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression kOption(R"( (-[auO]|--(algo|algorithm|user|username|wallet|address|profile))[ =])");
    const QString line = ' ' + words.mid(1).join(' ').replace(" -O ", " -u ");
    return kOthers.contains(programName(words.value(0))) ? 0
           : line.contains(kPool)                        ? 2
           : line.contains(kOption)                      ? 1
                                                         : 0;
}

QStringList usedValues(const QStringList& words) {
    QStringList skipped;
    QStringList values;
    for (const Given& use : CommandLine(words, skipped).given) {
        values << use.option->name() << use.value;
    }
    return values;
}

} // namespace

bool looksLikeScript(const QString& text) {
    static const QRegularExpression kOption(R"((\A|[\s\x{FEFF}])[-\x{2013}\x{2014}]{1,2}[A-Za-z][\w-]*[\s=]+\S)",
                                            QRegularExpression::UseUnicodePropertiesOption);
    return wellFormed(text).contains(kOption);
}

QStringList minerWords(const QString& script) {
    constexpr qsizetype kMaxLength = 30'000;
    if (script.size() > kMaxLength) {
        throw InputError(Text::tr("A pasted script may have %1 characters").arg(kMaxLength));
    }
    const ScriptKind kind = kindOfScript(script);
    ScriptVariables variables(kind);
    std::multimap<int, QStringList, std::greater<>> commands;
    for (int pass = 0; pass < 2; ++pass) {
        variables.startAgain();
        commands.clear();
        ScriptWords reader(script, kind, [&variables](const QString& name) { return variables.value(name); });
        while (std::optional<ScriptWords::Command> command = reader.next()) {
            variables.follow(*command);
            QStringList& words = command->words;
            dropWrappers(words);
            // The program's name may have been left out.
            static const QRegularExpression kDash(R"(\A[-\x{2013}\x{2014}])");
            words = words.value(0).contains(kDash) ? QStringList("miner") + words : words;
            commands.emplace(minerLikeness(words), words);
        }
    }
    if (commands.empty() || commands.begin()->first == 0) {
        throw InputError(Text::tr("No miner's command line was found in the pasted text"));
    }
    const auto& [likeness, line] = *commands.begin();
    const QStringList values = usedValues(line);
    for (const auto& [otherLikeness, other] : commands) {
        if (otherLikeness == likeness && usedValues(other) != values) {
            throw InputError(Text::tr("The script starts a miner in several ways. Paste the one line that you mean."));
        }
    }
    return line;
}

} // namespace adit
