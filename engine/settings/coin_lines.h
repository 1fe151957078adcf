#pragma once

#include "engine/settings/command_line.h"

namespace adit {

// A line for each coin that this one names, by a repeated --profile, by --a2 and its kin, or as "-a A+B" with [1] and
// [2] before the values. Each has only the options of one coin, in their plain names. Throws an InputError.
std::vector<CommandLine> linesByCoin(const CommandLine& line);

// The line with only these options.
CommandLine keepOnly(CommandLine line, const std::function<bool(const Given&)>& wanted);

// Whether the option holds for the machine, or for every connection.
bool isForEveryCoin(const Given& use);
// Whether the option says what to mine, where or for whom.
bool choosesCoin(const Given& use);

// "--o2" for "-o", and so on; nothing where a second coin has no such option.
QString secondCoinSpelling(const QString& spelling);

} // namespace adit
