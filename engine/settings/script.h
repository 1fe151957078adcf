#pragma once

#include <QStringList>

namespace adit {

// Whether text that was typed or pasted into a field is a command line or a script, rather than one value.
bool looksLikeScript(const QString& text);

// The miner's line in a pasted line, .sh file or .bat file: the program's name, then its arguments, with the script's
// variables filled in. Throws an InputError if there is none, or if there are several that differ.
QStringList minerWords(const QString& script);

} // namespace adit
