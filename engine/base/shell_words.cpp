#include "engine/base/shell_words.h"

#include <QRegularExpression>

namespace adit {

QString quoteShellWord(const QString& word) {
    static const QRegularExpression kPlain(R"(\A[A-Za-z0-9_@+=:,./-]+\z)");
    return word.contains(kPlain) ? word : '\'' + QString(word).replace('\'', R"('\'')") + '\'';
}

} // namespace adit
