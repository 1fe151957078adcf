#pragma once

#include "engine/base/bytes.h"
#include "engine/pow/target.h"

#include <QJsonArray>
#include <QJsonObject>

// Readers of what peers send. They take numbers as text and text as numbers, but never guess at a value. Those that
// have a `what` throw an InputError that names it.
namespace adit::json {

QString text(const QJsonValue& value, const QString& what, qsizetype maxLength = 256);
QByteArray hex(const QJsonValue& value, const QString& what, std::optional<qsizetype> bytes = {});
u32 hexNumber(const QJsonValue& value, const QString& what);
// 64 hex digits, and not zero.
Uint256 target(const QJsonValue& value, const QString& what);
// Exact up to 2^63 - 1.
u64 whole(const QJsonValue& value, const QString& what, u64 most = std::numeric_limits<qint64>::max());
QJsonArray array(const QJsonValue& value, const QString& what, qsizetype least, qsizetype most);

bool isAbsent(const QJsonValue& value);
std::optional<double> number(const QJsonValue& value);
// Also from 1 and 0, and from the words.
std::optional<bool> truth(const QJsonValue& value);

// Peers say "no error" with null, false, 0 and anything empty.
bool isError(const QJsonValue& error);
// The code of an error that came as [code, text] or {"code": code}, or 0.
int errorCode(const QJsonValue& error);
// The words of an error, whether it came as [code, text], {"message": text} or bare text.
QString errorText(const QJsonValue& error);

QByteArray compact(const QJsonObject& object);
QJsonValue orNull(std::optional<double> number);

} // namespace adit::json
