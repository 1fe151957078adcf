#pragma once

#include "engine/base/integers.h"

#include <QByteArray>
#include <QString>
#include <QtEndian>

#include <optional>
#include <span>

namespace adit {

// Unlike QByteArray::fromHex, skips nothing. Throws an InputError that names `what`.
QByteArray parseHex(const QString& text, const QString& what, std::optional<qsizetype> bytes = {});
// A number of one to eight hex digits.
u32 parseHexNumber(const QString& text, const QString& what);

QString toHex(const QByteArray& bytes);
QString toHexNumber(u32 number);

QByteArray reversed(QByteArray bytes);
QByteArray randomBytes(qsizetype count);

template <class Number> QByteArray littleEndian(Number number) {
    QByteArray bytes(sizeof number, 0);
    qToLittleEndian(number, bytes.data());
    return bytes;
}

template <class Plain> QByteArray bytesOf(const Plain& value) {
    return {reinterpret_cast<const char*>(&value), sizeof value};
}

inline std::span<const u8> spanOf(const QByteArray& bytes) {
    return {reinterpret_cast<const u8*>(bytes.data()), static_cast<std::size_t>(bytes.size())};
}

} // namespace adit
