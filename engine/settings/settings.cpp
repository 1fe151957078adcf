#include "engine/settings/settings.h"

#include "engine/base/error.h"
#include "engine/base/text.h"

#include <algorithm>

namespace adit {

void Settings::useProfile(const QString& name) {
    const auto alike = [&name](const Profile& profile) { return profile.name.compare(name, Qt::CaseInsensitive) == 0; };
    const auto found = std::ranges::count_if(profiles, alike) == 1 ? std::ranges::find_if(profiles, alike)
                                                                   : std::ranges::find(profiles, name, &Profile::name);
    if (found == profiles.end()) {
        throw InputError(Text::tr("There is no profile named \"%1\"").arg(printable(name)));
    }
    std::rotate(profiles.begin(), found, found + 1);
}

void Settings::useAlgorithm(const Algorithm& algorithm) {
    if (const auto found = std::ranges::find(profiles, algorithm.name, &Profile::algorithm); found != profiles.end()) {
        std::rotate(profiles.begin(), found, found + 1);
    } else {
        addProfile({.name = algorithm.coin, .algorithm = algorithm.name});
    }
}

void Settings::addProfile(Profile added) {
    const QString wanted = added.name;
    for (int number = 2; std::ranges::count(profiles, added.name, &Profile::name) > 0; ++number) {
        added.name = wanted + ' ' + QString::number(number);
    }
    profiles.insert(profiles.begin(), std::move(added));
}

} // namespace adit
