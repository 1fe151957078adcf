#pragma once

#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/settings/settings.h"

#include <QJsonArray>

// A record lists its keys once, in a function `fields(io, record)`, which both of these classes call.
namespace adit {

class JsonWriter {
public:
    template <class T, class... Ignored> void operator()(const char* key, T& value, Ignored... /*limits*/) {
        object_.insert(key, write(value));
    }

    template <class T> static QJsonValue write(T& value) {
        if constexpr (std::is_same_v<T, u32>) {
            return static_cast<qint64>(value);
        } else if constexpr (std::is_convertible_v<T, QJsonValue>) {
            return value;
        } else {
            JsonWriter writer;
            fields(writer, value);
            return writer.object_;
        }
    }

private:
    static QJsonValue write(Tuning& tuning) { return tuning.toJson(); }
    static QJsonValue write(Timetable& timetable) { return timetable.toString(); }
    static QJsonValue write(std::optional<bool>& value) { return value ? QJsonValue(*value) : QJsonValue::Undefined; }
    template <class T> static QJsonValue write(std::vector<T>& values) {
        QJsonArray array;
        for (T& value : values) {
            array.append(write(value));
        }
        return array;
    }
    template <class T> static QJsonValue write(std::map<QString, T>& values) {
        QJsonObject object;
        for (auto& [key, value] : values) {
            object[key] = write(value);
        }
        return object;
    }

    QJsonObject object_;
};

class JsonReader {
public:
    JsonReader(const QJsonValue& json, QString path) : path_(std::move(path)) {
        const QJsonObject object = objectOf(json, path_);
        for (auto entry = object.begin(); entry != object.end(); ++entry) {
            const QString key = cleanPasted(entry.key()).toLower().replace('-', '_');
            if (!unread_.emplace(key, entry.value()).second) {
                throw InputError(Text::tr("%1 is given twice").arg(pathOf(key)));
            }
        }
    }

    template <class T, class... Extra> void operator()(const QString& key, T& value, Extra... limits) {
        if (const auto entry = unread_.extract(key); entry && !entry.mapped().isNull()) {
            read(entry.mapped(), pathOf(key), value, limits...);
        }
    }

    template <class Record> void readWhole(Record& record) {
        fields(*this, record);
        if (!unread_.empty()) {
            throw InputError(Text::tr("unknown key \"%1\"").arg(printable(pathOf(unread_.begin()->first))));
        }
    }

private:
    [[nodiscard]] QString pathOf(const QString& key) const { return path_.isEmpty() ? key : path_ + '.' + key; }

    static void require(bool right, const QString& path, const QString& kind) {
        if (!right) {
            throw InputError(Text::tr("%1 must be %2").arg(printable(path), kind));
        }
    }
    static QJsonObject objectOf(const QJsonValue& json, const QString& path) {
        require(json.isObject(), path, "{…}");
        return json.toObject();
    }
    static QString textOf(const QJsonValue& json, const QString& path) {
        require(!json.isObject() && !json.isArray(), path, Text::tr("a single value"));
        return cleanPasted(json.toVariant().toString());
    }

    template <class Record> static void read(const QJsonValue& json, const QString& path, Record& record) {
        JsonReader(json, path).readWhole(record);
    }
    static void read(const QJsonValue& json, const QString& path, QString& text) { text = textOf(json, path); }
    static void read(const QJsonValue& json, const QString& path, Wallet& wallet) {
        json.isObject() ? JsonReader(json, path).readWhole(wallet) : read(json, path, wallet.address);
    }
    static void read(const QJsonValue& json, const QString& path, u32& number, Limits limits) {
        number = static_cast<u32>(parseWholeNumber(textOf(json, path), path, limits));
    }
    static void read(const QJsonValue& json, const QString& path, double& number, Limits limits) {
        number = parseNumber(textOf(json, path), path, limits);
    }
    static void read(const QJsonValue& json, const QString& path, bool& on) {
        const std::optional<bool> said = parseSwitch(textOf(json, path));
        require(said.has_value(), path, Text::tr("true or false"));
        on = said.value_or(on);
    }
    static void read(const QJsonValue& json, const QString& path, std::optional<bool>& on) {
        read(json, path, on.emplace());
    }
    static void read(const QJsonValue& json, const QString& path, Timetable& timetable) {
        timetable = Timetable::parse(textOf(json, path));
    }
    static void read(const QJsonValue& json, const QString& path, Tuning& tuning) {
        for (const auto& [knob, value] : JsonReader(json, path).unread_) {
            try {
                tuning.set(knob, value.isNull() ? "auto" : textOf(value, knob));
            } catch (const InputError& error) {
                throw InputError(path + ": " + messageOf(error));
            }
        }
    }
    template <class T> static void read(const QJsonValue& json, const QString& path, std::vector<T>& values) {
        require(json.isArray(), path, "[…]");
        values.clear();
        for (const QJsonValue item : json.toArray()) {
            const QString place = QString("%1[%2]").arg(path).arg(values.size());
            read(item, place, values.emplace_back());
        }
    }
    template <class T> static void read(const QJsonValue& json, const QString& path, std::map<QString, T>& values) {
        const QJsonObject object = objectOf(json, path);
        for (auto entry = object.begin(); entry != object.end(); ++entry) {
            // A UUID as nvidia-smi prints it, or "cpu".
            const QString key = cleanPasted(entry.key()).toLower().replace("gpu-", "GPU-");
            if (values.contains(key)) {
                throw InputError(Text::tr("%1 is given twice").arg(printable(path + '.' + key)));
            }
            read(entry.value(), path + '.' + key, values[key]);
        }
    }

    QString path_;
    std::map<QString, QJsonValue> unread_;
};

} // namespace adit
