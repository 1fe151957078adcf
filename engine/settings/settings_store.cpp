#include "engine/settings/settings_store.h"

#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/settings/settings_json.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace adit {
namespace {

constexpr qint64 kMaxSettingsBytes = 4 << 20;

SettingsStore::Loaded examine(const QString& path) {
    using enum SettingsStore::Health;
    QJsonObject json;
    try {
        json = readJsonFile(path, kMaxSettingsBytes);
    } catch (const InputError& error) {
        return {{}, Damaged, messageOf(error), false, true};
    }
    try {
        return {settingsFromJson(json), Sound, {}, false, true};
    } catch (const InputError& error) {
        const bool newer = dynamic_cast<const NewerFormatError*>(&error) != nullptr;
        return {{}, newer ? Newer : Mistaken, path + ": " + messageOf(error), false, true};
    }
}

} // namespace

Settings readSettingsFile(const QString& path) {
    SettingsStore::Loaded loaded = examine(path);
    if (loaded.health != SettingsStore::Health::Sound) {
        throw InputError(loaded.problem);
    }
    return std::move(loaded.settings);
}

QString SettingsStore::Loaded::explanation() const {
    return problem + ". " +
           (fromLastGood ? Text::tr("The last good settings are in use.")
                         : Text::tr("The default settings are in use."));
}

SettingsStore::Loaded SettingsStore::load() const {
    if (!QFile::exists(path_)) {
        return {};
    }
    Loaded loaded = examine(path_);
    if (loaded.health == Health::Damaged || loaded.health == Health::Mistaken) {
        const QString kept = path_ + QFileInfo(path_).lastModified().toUTC().toString(".'damaged'-yyyyMMdd-hhmmss");
        if (QFile::exists(kept) || QFile::copy(path_, kept)) {
            loaded.problem += ". " + Text::tr("A copy is kept as %1").arg(kept);
        }
        const Loaded good = examine(path_ + ".good");
        loaded.settings = good.settings;
        loaded.fromLastGood = good.health == Health::Sound;
    }
    return loaded;
}

void SettingsStore::save(const Settings& settings) const {
    if (const Loaded present = examine(path_); present.health == Health::Newer) {
        throw Error(Text::tr("Settings were not saved. %1").arg(present.problem));
    }
    const QByteArray content = QJsonDocument(toJson(settings)).toJson();
    writeFile(path_, content, Readers::OwnerOnly);
    writeFile(path_ + ".good", content, Readers::OwnerOnly);
}

} // namespace adit
