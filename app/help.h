#pragma once

#include <QString>

// What tells people the commands and options. All of it is made from the two tables.
namespace adit::help {

enum class Program { Cli, Window };

// For --help.
QString usage(Program program);

// A manual page's or the completion's template, with each @NAME@ filled in. Throws an Error for an unknown name.
QString fill(QString text);

} // namespace adit::help
