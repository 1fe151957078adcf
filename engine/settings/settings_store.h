#pragma once

#include "engine/settings/settings.h"

namespace adit {

// Strict, for a file that the user named. Throws an InputError that starts with the path.
Settings readSettingsFile(const QString& path);

// The program's own settings file, with a copy of the last one that it saved beside it.
class SettingsStore {
public:
    enum class Health {
        Sound,
        Damaged,  // empty, zeroed or cut off, as after a power cut
        Mistaken, // anything else: someone meant something that cannot be known
        Newer,
    };
    struct Loaded {
        Settings settings; // the last good ones, or the defaults, unless the file was sound
        Health health = Health::Sound;
        QString problem{};
        bool fromLastGood = false;
        bool existed = false;

        // Whether to mine with these unasked. After a mistake, the user may have meant another wallet.
        [[nodiscard]] bool usable() const {
            return health == Health::Sound || (health == Health::Damaged && fromLastGood);
        }
        // The problem, and what is in use because of it.
        [[nodiscard]] QString explanation() const;
    };

    explicit SettingsStore(QString path) : path_(std::move(path)) {}

    // Keeps a copy of a file that it cannot use.
    [[nodiscard]] Loaded load() const;
    // Readable by the owner alone. Throws an Error, as it does rather than replace a newer version's file.
    void save(const Settings& settings) const;

    [[nodiscard]] const QString& path() const { return path_; }

private:
    QString path_;
};

} // namespace adit
