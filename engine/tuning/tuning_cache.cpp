#include "engine/tuning/tuning_cache.h"

#include "engine/base/error.h"
#include "engine/base/files.h"
#include "engine/base/log.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>

namespace adit {
namespace {

constexpr int kTuningFormat = 1;

Tuning tuningFrom(const QJsonValue& json) {
    Tuning tuning;
    const QJsonObject knobs = json.toObject();
    for (auto knob = knobs.begin(); knob != knobs.end(); ++knob) {
        tuning.set(knob.key(), knob.value().toVariant().toString());
    }
    return tuning;
}

} // namespace

QString TuningCache::pathOf(const QString& key) const {
    const QByteArray name = QCryptographicHash::hash(key.toUtf8(), QCryptographicHash::Sha256).left(12).toHex();
    return folder_ + QString("/%1-v%2.json").arg(name).arg(kTuningFormat);
}

std::optional<TuningResult> TuningCache::find(const QString& key) const {
    if (folder_.isEmpty()) {
        return std::nullopt;
    }
    try {
        const QJsonObject json = readJsonFile(pathOf(key), 1 << 20);
        if (json["format"] != QJsonValue(kTuningFormat) || json["key"] != QJsonValue(key) || !json["best"].isObject()) {
            return std::nullopt;
        }
        TuningResult result{tuningFrom(json["best"]), json["gain"].toDouble(), {}};
        for (const QJsonValue entry : json["standings"].toArray()) {
            const Tuning tuning = tuningFrom(entry["tuning"]);
            result.standings.push_back(
                {tuning, entry["rate"].toDouble(), entry["dropped"].toBool(), tuning == result.best});
        }
        return result;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

void TuningCache::store(const QString& key, const TuningResult& result) const {
    if (folder_.isEmpty()) {
        return;
    }
    QJsonArray standings;
    for (const Standing& standing : result.standings) {
        standings.append(
            QJsonObject{{"tuning", standing.tuning.toJson()}, {"rate", standing.rate}, {"dropped", standing.dropped}});
    }
    const QJsonObject json{{"format", kTuningFormat},
                           {"key", key},
                           {"best", result.best.toJson()},
                           {"gain", result.gain},
                           {"standings", standings}};
    try {
        writeFile(pathOf(key), QJsonDocument(json).toJson());
    } catch (const Error& error) {
        log::warning(messageOf(error));
    }
}

} // namespace adit
