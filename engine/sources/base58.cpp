#include "engine/sources/base58.h"

#include "engine/base/bytes.h"
#include "engine/base/error.h"
#include "engine/base/text.h"

namespace adit {

QByteArray decodeBase58(const QString& text) {
    constexpr qsizetype kMaxLength = 200;
    const QString alphabet = "123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz";
    if (text.size() > kMaxLength) {
        throw InputError(Text::tr("The address is too long"));
    }
    QByteArray number; // least significant byte first
    qsizetype leadingZeros = 0;
    for (const QChar character : text) {
        qsizetype carry = alphabet.indexOf(character);
        if (carry < 0) {
            throw InputError(Text::tr("An address cannot contain \"%1\"").arg(printable(character)));
        }
        leadingZeros += number.isEmpty() && carry == 0 ? 1 : 0;
        for (char& byte : number) {
            carry += static_cast<u8>(byte) * alphabet.size();
            byte = static_cast<char>(carry);
            carry >>= 8;
        }
        if (carry > 0) {
            number.append(static_cast<char>(carry));
        }
    }
    return QByteArray(leadingZeros, 0) + reversed(number);
}

} // namespace adit
