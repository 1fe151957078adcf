#include "engine/settings/paste.h"

#include "engine/base/text.h"
#include "engine/settings/resolve.h"
#include "engine/settings/script.h"

#include <QRegularExpression>

namespace adit {
namespace {

QStringList describeChanges(const Profile& before, const Plan& after, const Rules& oldRules) {
    const std::vector<Pool> old = before.completePools();
    const std::vector<Pool> pools = after.profile.completePools();
    const auto urlOf = [](const Pool& pool) { return pool.isPractice() ? Text::tr("Practice") : printable(pool.url); };
    QStringList changes;
    for (std::size_t i = 0; i < pools.size(); ++i) {
        const Pool& pool = pools[i];
        const auto same = std::ranges::find(old, pool.url, &Pool::url);
        const QString place = withPayee(urlOf(pool), pool.isPractice() ? QString() : pool.wallet.toString());
        if (same == old.end() || same->wallet != pool.wallet || (i == 0) != (same == old.begin())) {
            changes << (i == 0 ? Text::tr("The pool is now %1.") : Text::tr("A backup is now %1.")).arg(place);
        } else if (*same != pool) {
            changes << Text::tr("The password or the TLS settings of %1 changed.").arg(urlOf(pool));
        }
    }
    for (const Pool& pool : old) {
        if (!pool.isPractice() && std::ranges::count(pools, pool.url, &Pool::url) == 0) {
            changes << Text::tr("%1 was removed.").arg(urlOf(pool));
        }
    }
    if (before.proxy != after.profile.proxy) {
        changes << Text::tr("The proxy changed.");
    }
    if (before.tuning != after.profile.tuning || before.devices != after.profile.devices) {
        changes << Text::tr("The devices' settings changed.");
    }
    if (oldRules != after.rules) {
        changes << Text::tr("The limits changed.");
    }
    return changes;
}

QStringList describeSkipped(QStringList skipped) {
    static const QRegularExpression kPowerOrClock(R"(\A-+(pl|power.*|.*cl(oc)?k|.*offset|.*fan.*|oc.*|.*volt.*)\z)");
    skipped.removeDuplicates();
    QStringList lines;
    if (!skipped.isEmpty()) {
        lines << Text::tr("Ignored: %1.").arg(skipped.join(' '));
    }
    if (!skipped.filter(kPowerOrClock).isEmpty()) {
        lines << Text::tr("Adit changes no clocks, fans or power limits.");
    }
    return lines;
}

} // namespace

Pasted paste(const Settings& saved, const QString& text, const Hardware& hardware) {
    QStringList skipped;
    auto [settings, plan, notes] = resolve(saved, CommandLine(minerWords(text), skipped), Purpose::Paste);
    if (plan.profile.pools.size() > kMaxPools) {
        throw InputError(Text::tr("At most %1 pools can be listed").arg(kMaxPools));
    }
    try {
        plan.foldIntoProfile(hardware);
    } catch (const InputError&) {
        // The line was written for another machine.
        skipped << "-d";
        plan.deviceIds.clear();
        std::erase_if(plan.tuningById, [](const auto& entry) { return !entry.first.isEmpty(); });
        plan.foldIntoProfile(hardware);
    }
    QStringList report = describeChanges(settings.profile(), plan, saved.rules);
    if (settings.profile().name != saved.profile().name) {
        report.prepend(Text::tr("The profile is now %1.").arg(printable(settings.profile().name)));
    }
    if (report.isEmpty()) {
        report << Text::tr("Nothing changed.");
    }
    settings.profile() = plan.profile;
    settings.rules = plan.rules;
    return {settings, report + notes + describeSkipped(skipped)};
}

} // namespace adit
