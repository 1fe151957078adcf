#pragma once

#include <QByteArray>
#include <QString>

namespace adit {

// With Bitcoin's alphabet. Throws an InputError that names the character that does not belong.
QByteArray decodeBase58(const QString& text);

} // namespace adit
