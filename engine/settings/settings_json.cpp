#include "engine/settings/settings_json.h"

#include "engine/base/text.h"

#include <QJsonArray>

namespace adit {
namespace {

// Each of these lists a record's keys once, for both reading and writing.

template <class Io> void fields(Io& io, Pool& pool) {
    io("url", pool.url);
    io("user", pool.user);
    io("password", pool.password);
    io("worker", pool.worker);
    io("address", pool.address);
    io("memo", pool.memo);
    io("cookie_file", pool.cookieFile);
    io("tls_fingerprint", pool.fingerprint);
    io("verify_tls", pool.verifyTls);
}

template <class Io> void fields(Io& io, DeviceChoice& choice) {
    io("enabled", choice.enabled);
    io("tuning", choice.tuning);
}

template <class Io> void fields(Io& io, Profile& profile) {
    io("name", profile.name);
    io("algorithm", profile.algorithm);
    io("pools", profile.pools);
    io("proxy", profile.proxy);
    io("tuning", profile.tuning);
    io("devices", profile.devices);
}

template <class Io> void fields(Io& io, Rules& rules) {
    io("load_percent", rules.loadPercent, kLoadLimits);
    io("heat_limit", rules.heatLimit);
    io("pause_celsius", rules.pauseCelsius, kCelsiusLimits);
    io("resume_celsius", rules.resumeCelsius, kCelsiusLimits);
    io("only_when_idle", rules.onlyWhenIdle);
    io("idle_minutes", rules.idleMinutes, kIdleMinuteLimits);
    io("only_on_mains", rules.onlyOnMains);
    io("timetable", rules.timetable);
    io("autotune", rules.autotune);
}

template <class Io> void fields(Io& io, Appearance& appearance) {
    io("theme", appearance.theme);
    io("language", appearance.language);
    io("price_per_kwh", appearance.pricePerKwh, Limits{0, 1e6});
    io("currency", appearance.currency);
}

template <class Io> void fields(Io& io, Settings& settings) {
    io("profiles", settings.profiles);
    io("rules", settings.rules);
    io("appearance", settings.appearance);
}

class Writer {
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
            Writer writer;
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

class Reader {
public:
    Reader(const QJsonValue& json, QString path) : path_(std::move(path)) {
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
        Reader(json, path).readWhole(record);
    }
    static void read(const QJsonValue& json, const QString& path, QString& text) { text = textOf(json, path); }
    static void read(const QJsonValue& json, const QString& path, u32& number, Limits limits) {
        number = static_cast<u32>(parseWholeNumber(textOf(json, path), path, limits));
    }
    static void read(const QJsonValue& json, const QString& path, double& number, Limits limits) {
        number = parseNumber(textOf(json, path), path, limits);
    }
    static void read(const QJsonValue& json, const QString& path, bool& on) {
        const QString word = textOf(json, path).toLower();
        on = QStringList{"true", "yes", "on", "1"}.contains(word);
        require(on || QStringList{"false", "no", "off", "0"}.contains(word), path, Text::tr("true or false"));
    }
    static void read(const QJsonValue& json, const QString& path, std::optional<bool>& on) {
        read(json, path, on.emplace());
    }
    static void read(const QJsonValue& json, const QString& path, Timetable& timetable) {
        timetable = Timetable::parse(textOf(json, path));
    }
    static void read(const QJsonValue& json, const QString& path, Tuning& tuning) {
        for (const auto& [knob, value] : Reader(json, path).unread_) {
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
            read(entry.value(), path + '.' + key, values[key]);
        }
    }

    QString path_;
    std::map<QString, QJsonValue> unread_;
};

void normalise(Settings& settings) {
    std::vector<Profile> profiles = std::exchange(settings.profiles, {});
    for (Profile& profile : profiles) {
        const Algorithm& algorithm = algorithmNamed(profile.algorithm);
        profile.algorithm = algorithm.name;
        profile.name = profile.name.isEmpty() ? algorithm.coin : profile.name;
        settings.addProfile(std::move(profile));
    }
    std::ranges::reverse(settings.profiles);
    if (settings.profiles.empty()) {
        settings.profiles = Settings().profiles;
    }
    settings.appearance.theme = settings.appearance.theme.toLower();
    if (!QStringList{"system", "light", "dark"}.contains(settings.appearance.theme)) {
        throw InputError(Text::tr("%1 must be %2").arg("appearance.theme", "system | light | dark"));
    }
}

} // namespace

QJsonObject toJson(const Settings& settings) {
    Settings copy = settings;
    QJsonObject json = Writer::write(copy).toObject();
    json["format"] = kSettingsFormat;
    return json;
}

Settings settingsFromJson(const QJsonObject& json) {
    constexpr std::size_t kMaxProfiles = 200;
    Reader reader(json, {});
    u32 format = kSettingsFormat;
    reader("format", format, Limits{1, 1e6});
    if (format > kSettingsFormat) {
        throw NewerFormatError(Text::tr("it is from a newer version of Adit (format %1)").arg(format));
    }
    Settings settings;
    reader.readWhole(settings);
    if (settings.profiles.size() > kMaxProfiles) {
        throw InputError(Text::tr("it has more than %1 profiles").arg(kMaxProfiles));
    }
    normalise(settings);
    return settings;
}

} // namespace adit
