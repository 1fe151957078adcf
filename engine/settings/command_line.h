#pragma once

#include "engine/base/text.h"
#include "engine/settings/plan.h"

#include <QCommandLineParser>

namespace adit {

// The options that say what to mine and how, in the spellings that other miners and pool pages use.
// All of it throws an InputError.
class CommandLine {
public:
    // `extra` are the caller's own options. The first argument is the program's name.
    CommandLine(const QStringList& arguments, const QList<QCommandLineOption>& extra = {});

    // A whole line as a shell would read it, with or without a program's name. Options of other miners are skipped, and
    // added to `skipped`.
    static CommandLine fromPasted(const QString& text, QStringList& skipped);

    // Picks or makes the profile, and lays the options over it.
    [[nodiscard]] Plan planOver(Settings& settings) const;

    [[nodiscard]] bool has(const QString& option) const { return parser_->isSet(option); }
    [[nodiscard]] QString value(const QString& option) const { return cleanPasted(parser_->value(option)); }
    [[nodiscard]] std::optional<double> number(const QString& option, Limits limits) const;
    [[nodiscard]] std::optional<u64> wholeNumber(const QString& option, Limits limits) const;
    [[nodiscard]] QStringList positionals() const { return parser_->positionalArguments(); }

private:
    void applyPools(Profile& profile) const;
    void applyDevices(Plan& plan) const;
    void applyRules(Rules& rules) const;

    std::unique_ptr<QCommandLineParser> parser_ = std::make_unique<QCommandLineParser>();
};

// A line for a POSIX shell that mines this profile.
QString toCommandLine(const Profile& profile, const Rules& rules);

// " Did you mean …?" for the nearest of `known`, if one is near.
QString suggestion(const QString& typed, const QStringList& known, const QString& prefix = {});

} // namespace adit
