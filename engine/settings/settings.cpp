#include "engine/settings/settings.h"

#include "engine/base/error.h"
#include "engine/base/text.h"

#include <QRegularExpression>
#include <QUrl>

#include <algorithm>

namespace adit {

Profile withoutSecrets(Profile profile, const QString& standIn) {
    static const QRegularExpression kLogin(R"(^(\s*[\w+.-]*://)?([^:]*)(:.*)?@)");
    for (Pool& pool : profile.pools) {
        const QRegularExpressionMatch login = kLogin.match(pool.url);
        const bool hasPassword = login.hasCaptured(3) || (!pool.password.isEmpty() && pool.password != "x");
        pool.user = pool.user.isEmpty() ? QUrl::fromPercentEncoding(login.captured(2).toUtf8()) : pool.user;
        pool.url.replace(kLogin, "\\1");
        pool.password = hasPassword ? standIn : QString();
    }
    profile.proxy.replace(kLogin, "\\1");
    return profile;
}

void Settings::useProfile(const QString& name) {
    const auto found = std::ranges::find(profiles, name, &Profile::name);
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
