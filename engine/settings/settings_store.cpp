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
    QString where;
    try {
        const QJsonObject json = readJsonFile(path, kMaxSettingsBytes);
        where = path + ": ";
        return {settingsFromJson(json), Sound, {}, false, true};
    } catch (const InputError& error) {
        const bool newer = dynamic_cast<const NewerFormatError*>(&error) != nullptr;
        return {{}, newer ? Newer : Mistaken, where + messageOf(error), false, true};
    }
}

// A power cut leaves nothing, zeros, or a beginning. Whatever else differs from the good copy, someone typed.
bool isCutOffCopy(const QString& path, const QString& goodPath) {
    const auto withoutSpaces = [](const QString& file) {
        const QByteArray content = readFile(file, kMaxSettingsBytes);
        return content.left(qstrlen(content)).simplified().replace(' ', "");
    };
    try {
        const QByteArray left = withoutSpaces(path);
        return left.isEmpty() || withoutSpaces(goodPath).startsWith(left);
    } catch (const InputError&) {
        return false;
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
    if (loaded.health == Health::Mistaken) {
        loaded.health = isCutOffCopy(path_, path_ + ".good") ? Health::Damaged : Health::Mistaken;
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
