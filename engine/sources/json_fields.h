#pragma once

#include "engine/base/bytes.h"
#include "engine/pow/target.h"

#include <QJsonArray>
#include <QJsonObject>

// Strict readers of what peers send. Each throws an InputError that names `what`.
namespace adit::json {

QString text(const QJsonValue& value, const QString& what, qsizetype maxLength = 256);
QByteArray hex(const QJsonValue& value, const QString& what, std::optional<qsizetype> bytes = {});
u32 hexNumber(const QJsonValue& value, const QString& what);
// 64 hex digits, and not zero.
Uint256 target(const QJsonValue& value, const QString& what);
// Exact up to 2^63 - 1.
u64 whole(const QJsonValue& value, const QString& what, u64 most = std::numeric_limits<qint64>::max());
QJsonArray array(const QJsonValue& value, const QString& what, qsizetype least, qsizetype most);

// The words of an error, whether it came as [code, text], {"message": text} or bare text.
QString errorText(const QJsonValue& error);

QByteArray compact(const QJsonObject& object);
QJsonValue orNull(std::optional<double> number);

} // namespace adit::json
