#include "engine/sources/json_fields.h"

#include "engine/base/error.h"
#include "engine/base/text.h"

#include <QJsonDocument>

#include <cmath>

namespace adit::json {
namespace {

void require(bool sound, const QString& what) {
    if (!sound) {
        throw InputError(Text::tr("%1 is missing or malformed").arg(what));
    }
}

QString hexDigits(const QJsonValue& value, const QString& what) {
    require(value.isString(), what);
    const QString digits = value.toString().trimmed();
    return digits.startsWith("0x") ? digits.mid(2) : digits;
}

} // namespace

QString text(const QJsonValue& value, const QString& what, qsizetype maxLength) {
    QString string = value.toVariant().toString();
    require((value.isString() || value.isDouble()) && string.size() <= maxLength, what);
    return string;
}

// A number would have lost its leading zeros, so these must be text.
QByteArray hex(const QJsonValue& value, const QString& what, std::optional<qsizetype> bytes) {
    return parseHex(hexDigits(value, what), what, bytes);
}

u32 hexNumber(const QJsonValue& value, const QString& what) {
    return value.isDouble() ? static_cast<u32>(whole(value, what, std::numeric_limits<u32>::max()))
                            : parseHexNumber(hexDigits(value, what), what);
}

Uint256 target(const QJsonValue& value, const QString& what) {
    const Uint256 number = toUint256(hex(value, what, 32));
    require(number != Uint256{}, what);
    return number;
}

u64 whole(const QJsonValue& value, const QString& what, u64 most) {
    bool parsed = true;
    const qint64 number = value.isString() ? value.toString().toLongLong(&parsed) : value.toInteger(-1);
    require(parsed && number >= 0 && static_cast<u64>(number) <= most, what);
    return number;
}

QJsonArray array(const QJsonValue& value, const QString& what, qsizetype least, qsizetype most) {
    QJsonArray items = value.toArray();
    require(value.isArray() && items.size() >= least && items.size() <= most, what);
    return items;
}

bool isAbsent(const QJsonValue& value) {
    return value.isNull() || value.isUndefined();
}

std::optional<double> number(const QJsonValue& value) {
    bool parsed = value.isDouble();
    const double result = value.isString() ? value.toString().toDouble(&parsed) : value.toDouble();
    return parsed && std::isfinite(result) ? std::optional(result) : std::nullopt;
}

std::optional<bool> truth(const QJsonValue& value) {
    const QString word = value.toVariant().toString().toLower();
    if (word == "true" || word == "1") {
        return true;
    }
    return word == "false" || word == "0" ? std::optional(false) : std::nullopt;
}

bool isError(const QJsonValue& error) {
    return !isAbsent(error) && truth(error) != false && error != QJsonValue("") && error != QJsonArray() &&
           error != QJsonObject();
}

int errorCode(const QJsonValue& error) {
    return static_cast<int>(std::clamp(number(error.isArray() ? error[0] : error["code"]).value_or(0), -1e9, 1e9));
}

QString errorText(const QJsonValue& error) {
    if (!isError(error)) {
        return {};
    }
    const QJsonValue words = error.isArray()    ? error[error[0].isString() && !number(error[0]) ? 0 : 1]
                             : error.isObject() ? error["message"]
                                                : error;
    return words.toVariant().toString();
}

QByteArray compact(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

QJsonValue orNull(std::optional<double> number) {
    return number ? QJsonValue(*number) : QJsonValue();
}

} // namespace adit::json
