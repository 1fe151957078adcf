#include "engine/sources/json_fields.h"

#include "engine/base/error.h"
#include "engine/base/text.h"

#include <QJsonDocument>

namespace adit::json {
namespace {

void require(bool sound, const QString& what) {
    if (!sound) {
        throw InputError(Text::tr("%1 is missing or malformed").arg(what));
    }
}

} // namespace

QString text(const QJsonValue& value, const QString& what, qsizetype maxLength) {
    QString string = value.toString();
    require(value.isString() && string.size() <= maxLength, what);
    return string;
}

QByteArray hex(const QJsonValue& value, const QString& what, std::optional<qsizetype> bytes) {
    require(value.isString(), what);
    return parseHex(value.toString(), what, bytes);
}

u32 hexNumber(const QJsonValue& value, const QString& what) {
    return parseHexNumber(text(value, what), what);
}

Uint256 target(const QJsonValue& value, const QString& what) {
    const Uint256 number = toUint256(hex(value, what, 32));
    require(number != Uint256{}, what);
    return number;
}

u64 whole(const QJsonValue& value, const QString& what, u64 most) {
    const qint64 number = value.toInteger(-1);
    require(number >= 0 && static_cast<u64>(number) <= most, what);
    return number;
}

QJsonArray array(const QJsonValue& value, const QString& what, qsizetype least, qsizetype most) {
    QJsonArray items = value.toArray();
    require(value.isArray() && items.size() >= least && items.size() <= most, what);
    return items;
}

QString errorText(const QJsonValue& error) {
    return (error.isArray() ? error[1] : error.isObject() ? error["message"] : error).toString();
}

QByteArray compact(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

QJsonValue orNull(std::optional<double> number) {
    return number ? QJsonValue(*number) : QJsonValue();
}

} // namespace adit::json
