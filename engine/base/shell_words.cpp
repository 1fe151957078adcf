#include "engine/base/shell_words.h"

#include "engine/base/error.h"
#include "engine/base/text.h"

#include <QRegularExpression>

namespace adit {

QStringList splitShellWords(const QString& line) {
    // A line may go on after "\", or after "^" as in a Windows batch file.
    static const QRegularExpression kPiece(
        R"re((?<gap>[\s\x{FEFF}]|[\\^] *\r?\n)|'(?<single>[^']*)'|"(?<double>(?:[^"\\]++|\\.)*+)"|\\(?<escaped>.)|(?<open>['"])|.)re",
        QRegularExpression::UseUnicodePropertiesOption | QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression kEscapeInDoubleQuotes(R"(\\(["\\$`]))");
    QStringList words;
    bool inWord = false;
    for (const QRegularExpressionMatch& piece : kPiece.globalMatch(line)) {
        if (piece.hasCaptured("open")) {
            throw InputError(Text::tr("A quote is opened and never closed"));
        }
        const bool isGap = piece.hasCaptured("gap");
        if (!std::exchange(inWord, !isGap) && !isGap) {
            words.append(QString());
        }
        if (piece.hasCaptured("double")) {
            words.last() += piece.captured("double").replace(kEscapeInDoubleQuotes, "\\1");
        } else if (!isGap) {
            words.last() += piece.captured(piece.lastCapturedIndex());
        }
    }
    return words;
}

QString quoteShellWord(const QString& word) {
    static const QRegularExpression kPlain(R"(\A[A-Za-z0-9_@%+=:,./-]+\z)");
    return word.contains(kPlain) ? word : '\'' + QString(word).replace('\'', R"('\'')") + '\'';
}

} // namespace adit
