#include "engine/settings/settings_json.h"

#include "engine/settings/format1.h"
#include "engine/settings/json_records.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace adit {

template <class Io> void fields(Io& io, Wallet& wallet) {
    io("address", wallet.address);
    io("memo", wallet.memo);
    io("worker", wallet.worker);
}

template <class Io> void connectionFields(Io& io, Pool& pool) {
    io("url", pool.url);
    io("password", pool.password);
    io("cookie_file", pool.cookieFile);
    io("tls_fingerprint", pool.fingerprint);
    io("verify_tls", pool.verifyTls);
}

template <class Io> void fields(Io& io, Pool& pool) {
    connectionFields(io, pool);
    io("wallet", pool.wallet);
    io("rpc_user", pool.rpcUser);
}

template <class Io> void fields(Io& io, Format1Pool& old) {
    connectionFields(io, old.pool);
    fields(io, old.pool.wallet);
    io("user", old.user);
}

template <class Io> void fields(Io& io, DeviceChoice& choice) {
    io("enabled", choice.enabled);
    io("tuning", choice.tuning);
}

template <class Io> void miningFields(Io& io, Profile& profile) {
    io("name", profile.name);
    io("algorithm", profile.algorithm);
    io("proxy", profile.proxy);
    io("tuning", profile.tuning);
    io("devices", profile.devices);
}

template <class Io> void fields(Io& io, Profile& profile) {
    miningFields(io, profile);
    io("wallet", profile.wallet);
    io("pow", profile.pow);
    io("also_mine", profile.alsoMine);
    io("coin_price", profile.coinPrice, Limits{0, 1e12});
    io("fee_percent", profile.feePercent, Limits{0, 100});
    io("pools", profile.pools);
}

template <class Io> void fields(Io& io, Format1Profile& old) {
    miningFields(io, old.profile);
    io("pools", old.pools);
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
    io("price_per_kwh", appearance.price.perKwh, Limits{0, 1e6});
    io("currency", appearance.price.currency);
    io("mine_on_launch", appearance.mineOnLaunch);
    io("start_minimised", appearance.startMinimised);
}

template <class Io> void fields(Io& io, Settings& settings) {
    io("profiles", settings.profiles);
    io("rules", settings.rules);
    io("appearance", settings.appearance);
}

namespace {

void normalise(Settings& settings) {
    std::vector<Profile> profiles = std::exchange(settings.profiles, {});
    for (Profile& profile : profiles) {
        const Algorithm& algorithm = algorithmNamed(profile.algorithm);
        profile.algorithm = algorithm.name;
        profile.pow = profile.pow.isEmpty() ? QString() : algorithmNamed(profile.pow).name;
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

// For a file that was written by hand and does not say.
u32 formatByKeys(const QJsonObject& json) {
    static const QRegularExpression kNewKey(R"("\s*(wallet|rpc.user|pow|also.mine|coin.price|fee.percent)\s*":)",
                                            QRegularExpression::CaseInsensitiveOption);
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact)).contains(kNewKey) ? kSettingsFormat
                                                                                                   : 1;
}

} // namespace

QJsonObject toJson(const Settings& settings) {
    Settings copy = settings;
    QJsonObject json = JsonWriter::write(copy).toObject();
    json["format"] = kSettingsFormat;
    return json;
}

Settings settingsFromJson(const QJsonObject& json) {
    constexpr std::size_t kMaxProfiles = 200;
    JsonReader reader(json, {});
    u32 format = formatByKeys(json);
    reader("format", format, Limits{1, 1e6});
    if (format > kSettingsFormat) {
        throw NewerFormatError(Text::tr("it is from a newer version of Adit (format %1)").arg(format));
    }
    Settings settings;
    if (format == 1) {
        std::vector<Format1Profile> profiles;
        reader("profiles", profiles);
        settings.profiles.clear();
        std::ranges::transform(profiles, std::back_inserter(settings.profiles), migrate);
    }
    reader.readWhole(settings);
    if (settings.profiles.size() > kMaxProfiles) {
        throw InputError(Text::tr("it has more than %1 profiles").arg(kMaxProfiles));
    }
    normalise(settings);
    return settings;
}

} // namespace adit
