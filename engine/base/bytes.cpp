#include "engine/base/bytes.h"

#include "engine/base/error.h"
#include "engine/base/text.h"

#include <QRandomGenerator>

#include <algorithm>

namespace adit {

QByteArray parseHex(const QString& text, const QString& what, std::optional<qsizetype> bytes) {
    const QByteArray digits = text.toLatin1();
    const auto* const stray = std::ranges::find_if(digits, [](unsigned char c) { return std::isxdigit(c) == 0; });
    if (stray != digits.end()) {
        throw InputError(Text::tr("%1 has \"%2\", which is not a hex digit")
                             .arg(what, printable(text.mid(stray - digits.begin(), 1))));
    }
    if (bytes && digits.size() != 2 * *bytes) {
        throw InputError(Text::tr("%1 needs %2 hex digits, but has %3").arg(what).arg(2 * *bytes).arg(digits.size()));
    }
    if (digits.size() % 2 != 0) {
        throw InputError(Text::tr("%1 has an odd number of hex digits").arg(what));
    }
    return QByteArray::fromHex(digits);
}

u32 parseHexNumber(const QString& text, const QString& what) {
    return qFromBigEndian<u32>(parseHex(text.isEmpty() ? text : text.rightJustified(8, '0'), what, 4).constData());
}

QString toHex(const QByteArray& bytes) {
    return QString::fromLatin1(bytes.toHex());
}

QString toHexNumber(u32 number) {
    return toHex(reversed(littleEndian(number)));
}

QByteArray reversed(QByteArray bytes) {
    std::ranges::reverse(bytes);
    return bytes;
}

QByteArray randomBytes(qsizetype count) {
    QByteArray bytes(count, 0);
    std::ranges::generate(bytes, [] { return static_cast<char>(QRandomGenerator::system()->generate()); });
    return bytes;
}

} // namespace adit
