#pragma once

#include <QString>

namespace adit {

// So that a POSIX shell reads it back as one word, whatever it holds.
QString quoteShellWord(const QString& word);

} // namespace adit
