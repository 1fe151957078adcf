#pragma once

#include <QStringList>

namespace adit {

// By a POSIX shell's rules for quotes and backslashes, with nothing expanded. Throws an InputError for an open quote.
QStringList splitShellWords(const QString& line);

// So that a shell reads it back as one word, whatever it holds.
QString quoteShellWord(const QString& word);

} // namespace adit
