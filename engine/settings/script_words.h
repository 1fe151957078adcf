#pragma once

#include <QStringList>

#include <functional>
#include <optional>

namespace adit {

enum class ScriptKind { Shell, Batch };

// Splits a start script into commands and words, as its interpreter would, without running anything.
class ScriptWords {
public:
    // Gives a variable's value. A variable that has none stays as it was written.
    using Lookup = std::function<std::optional<QString>(const QString& name)>;

    struct Command {
        QStringList words;
        QString restOfLine{};   // after a batch file's "set", whose value has no need of quotes
        bool dependent = false; // on how the command before it ended
        int blocks = 0;         // the parentheses that it opens, less those that it closes
    };

    ScriptWords(const QString& script, ScriptKind kind, Lookup lookup);

    // Nothing at the end. Throws an InputError for an open quote, and if variables grow past all use.
    std::optional<Command> next();

private:
    [[nodiscard]] QString match(const QRegularExpression& pattern) const;
    bool skip(const QRegularExpression& pattern);
    bool endsCommand(Command& command);
    void readWord(QStringList& words);
    std::optional<QString> readVariable();
    QString readUntil(const QRegularExpression& end);
    QString takeCharacter();

    QString script_;
    ScriptKind kind_;
    Lookup lookup_;
    qsizetype position_ = 0;
    qsizetype expanded_ = 0;
    bool dependent_ = false;
};

} // namespace adit
