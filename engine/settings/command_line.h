#pragma once

#include "engine/base/numbers.h"
#include "engine/settings/options.h"

namespace adit {

// One use of an option.
struct Given {
    const Option* option = nullptr;
    QString spelling; // as typed, with its dashes
    QString value;    // cleaned; "on" or "off" for a switch
};

// Options in the order of their use. They are asked for by any of their names.
struct OptionList {
    std::vector<Given> given{};

    [[nodiscard]] std::vector<Given> all(const QString& name) const;
    [[nodiscard]] bool has(const QString& name) const { return !all(name).empty(); }
    // These take the last use.
    [[nodiscard]] QString value(const QString& name) const;
    [[nodiscard]] std::optional<double> number(const QString& name, Limits limits) const;
    [[nodiscard]] std::optional<u64> wholeNumber(const QString& name, Limits limits) const;
};

// A line's words, sorted into options and the rest. All of it throws an InputError.
class CommandLine : public OptionList {
public:
    // The first word is the program's name.
    explicit CommandLine(const QStringList& words);
    // Another miner's, or a pool page's: what does not shape a plan is skipped, and added to `skipped`.
    CommandLine(const QStringList& words, QStringList& skipped);

    [[nodiscard]] const QStringList& positionals() const { return positionals_; }
    // The parts that --override divides it into.
    [[nodiscard]] std::vector<OptionList> layers() const;
    // Refuses the options that belong to other commands.
    void requireFor(const QString& command) const;

private:
    void parse(QStringList words, QStringList* skipped);

    QStringList positionals_;
};

} // namespace adit
