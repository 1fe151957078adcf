#pragma once

#include "engine/settings/profile.h"
#include "engine/settings/timetable.h"

namespace adit {

constexpr Limits kLoadLimits{5, 100};
constexpr Limits kCelsiusLimits{30, 110};
constexpr Limits kIdleMinuteLimits{1, 600};

// When, and how hard.
struct Rules {
    u32 loadPercent = 100;
    bool heatLimit = true;
    u32 pauseCelsius = 88;
    u32 resumeCelsius = 75;
    bool onlyWhenIdle = false;
    u32 idleMinutes = 5;
    bool onlyOnMains = false;
    Timetable timetable{};
    bool autotune = true;

    bool operator==(const Rules&) const = default;
};

struct Appearance {
    QString theme = "system"; // or "light", "dark"
    QString language{};       // a locale's name; empty for the system's
    double pricePerKwh = 0;
    QString currency{};

    bool operator==(const Appearance&) const = default;
};

struct Settings {
    std::vector<Profile> profiles{Profile{.name = algorithms().front()->coin}}; // the one in use first; never empty
    Rules rules{};
    Appearance appearance{};

    Profile& profile() { return profiles.front(); }
    [[nodiscard]] const Profile& profile() const { return profiles.front(); }

    // Letter case counts only where it tells two apart. Throws an InputError if there is none of that name.
    void useProfile(const QString& name);
    // Takes the profile that last used this algorithm, or makes one.
    void useAlgorithm(const Algorithm& algorithm);
    // Changes its name, if that is taken.
    void addProfile(Profile added);

    bool operator==(const Settings&) const = default;
};

} // namespace adit
