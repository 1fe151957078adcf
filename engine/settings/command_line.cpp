#include "engine/settings/command_line.h"

#include "engine/base/shell_words.h"

#include <numeric>

namespace adit {
namespace {

// Each is given once for all pools, or once for each.
struct PoolOption {
    QStringList names;
    QString Pool::*field;
};

const std::vector<PoolOption>& poolOptions() {
    static const std::vector<PoolOption> kOptions{{{"u", "user", "username", "wallet"}, &Pool::user},
                                                  {{"p", "pass", "password"}, &Pool::password},
                                                  {{"w", "worker"}, &Pool::worker},
                                                  {{"address", "coinbase-addr"}, &Pool::address},
                                                  {{"memo"}, &Pool::memo},
                                                  {{"cookie"}, &Pool::cookieFile},
                                                  {{"tls-fingerprint"}, &Pool::fingerprint}};
    return kOptions;
}

const QStringList& knobNames() {
    static const QStringList kNames{"threads", "batch", "regcap", "lanes", "vram"};
    return kNames;
}

QList<QCommandLineOption> miningOptions() {
    QList<QCommandLineOption> options;
    const auto withValue = [&options](const QStringList& names) { options.append({names, {}, "value"}); };
    for (const QStringList& names : std::initializer_list<QStringList>{{"a", "algo", "algorithm"},
                                                                       {"o", "url", "pool"},
                                                                       {"O", "userpass"},
                                                                       {"d", "devices"},
                                                                       {"x", "proxy"},
                                                                       {"profile"},
                                                                       {"load"},
                                                                       {"max-temp"},
                                                                       {"timetable"}}) {
        withValue(names);
    }
    std::ranges::for_each(poolOptions(), withValue, &PoolOption::names);
    std::ranges::for_each(knobNames(), [&](const QString& name) { withValue({name}); });
    for (const char* name : {"tls", "no-strict-ssl", "mains-only", "no-autotune"}) {
        options.append(QCommandLineOption(name));
    }
    return options;
}

QString dashed(const QString& name) {
    return (name.size() == 1 ? "-" : "--") + name;
}

qsizetype editDistance(const QString& a, const QString& b) {
    std::vector<qsizetype> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : a) {
        qsizetype diagonal = row[0]++;
        for (qsizetype i = 0; i < b.size(); ++i) {
            const qsizetype replaced = diagonal + (letter == b[i] ? 0 : 1);
            diagonal = std::exchange(row[i + 1], std::min({replaced, row[i] + 1, row[i + 1] + 1}));
        }
    }
    return row.back();
}

} // namespace

QString suggestion(const QString& typed, const QStringList& known, const QString& prefix) {
    const auto distance = [&](const QString& name) { return editDistance(typed.toLower().left(40), name); };
    const auto nearest = std::ranges::min_element(known, {}, distance);
    const bool near = nearest != known.end() && typed.size() > 2 && distance(*nearest) <= 2;
    return near ? ' ' + Text::tr("Did you mean %1?").arg(prefix + *nearest) : QString();
}

CommandLine::CommandLine(const QStringList& arguments, const QList<QCommandLineOption>& extra) {
    const QList<QCommandLineOption> options = miningOptions() + extra;
    parser_->addOptions(options);
    if (parser_->parse(arguments)) {
        return;
    }
    if (parser_->unknownOptionNames().isEmpty()) {
        throw InputError(printable(parser_->errorText()));
    }
    QStringList longNames;
    for (const QCommandLineOption& option : options) {
        std::ranges::copy_if(option.names(), std::back_inserter(longNames),
                             [](const QString& name) { return name.size() > 1; });
    }
    const QString unknown = parser_->unknownOptionNames().first();
    throw InputError(Text::tr("Unknown option %1.").arg(printable(dashed(unknown), 40)) +
                     suggestion(unknown, longNames, "--"));
}

CommandLine CommandLine::fromPasted(const QString& text, QStringList& skipped) {
    constexpr qsizetype kMaxLength = 20'000;
    if (text.size() > kMaxLength) {
        throw InputError(Text::tr("That is too long to be a command line"));
    }
    std::map<QString, bool> takesValue;
    for (const QCommandLineOption& option : miningOptions()) {
        for (const QString& name : option.names()) {
            takesValue[dashed(name)] = !option.valueName().isEmpty();
        }
    }
    QStringList arguments{"adit"};
    bool isValue = false;
    for (const QString& word : splitShellWords(text)) {
        const auto known = takesValue.find(word.section('=', 0, 0));
        if (std::exchange(isValue, false)) {
            arguments << word;
        } else if (known != takesValue.end()) {
            arguments << word;
            isValue = known->second && !word.contains('=');
        } else if (word.startsWith('-')) {
            skipped << printable(word.section('=', 0, 0), 40);
        }
    }
    return {arguments};
}

std::optional<double> CommandLine::number(const QString& option, Limits limits) const {
    return has(option) ? std::optional(parseNumber(value(option), dashed(option), limits)) : std::nullopt;
}

std::optional<u64> CommandLine::wholeNumber(const QString& option, Limits limits) const {
    return has(option) ? std::optional(parseWholeNumber(value(option), dashed(option), limits)) : std::nullopt;
}

Plan CommandLine::planOver(Settings& settings) const {
    if (has("profile")) {
        settings.useProfile(value("profile"));
    }
    if (has("a")) {
        settings.useAlgorithm(algorithmNamed(value("a")));
    }
    Plan plan{settings.profile(), settings.rules};
    applyPools(plan.profile);
    applyDevices(plan);
    applyRules(plan.rules);
    return plan;
}

void CommandLine::applyPools(Profile& profile) const {
    if (!has("o") && value("p").contains("://")) {
        throw InputError(Text::tr("In Adit, -p is the password; give the pool with -o"));
    }
    const Pool saved = profile.pools.empty() ? Pool{} : profile.pools.front();
    if (has("o")) {
        profile.pools.clear();
        for (const QString& url : parser_->values("o")) {
            // The saved wallet still applies, but a saved password is not for another pool's eyes.
            Pool pool{.url = cleanPasted(url),
                      .user = saved.user,
                      .worker = saved.worker,
                      .address = saved.address,
                      .memo = saved.memo};
            if (const QString ownLogin = Endpoint::parse(url).user; !ownLogin.isEmpty()) {
                pool.changeWallet(&Pool::user, ownLogin);
            }
            profile.pools.push_back(pool);
        }
    }
    profile.pools.resize(std::max<std::size_t>(profile.pools.size(), 1));
    const auto give = [&](const QString& option, const auto& assign) {
        const QStringList values = parser_->values(option);
        if (values.size() > 1 && values.size() != std::ssize(profile.pools)) {
            throw InputError(Text::tr("Give %1 once for all pools, or once for each").arg(dashed(option)));
        }
        for (qsizetype i = 0; !values.isEmpty() && i < std::ssize(profile.pools); ++i) {
            assign(profile.pools[i], cleanPasted(values[i % values.size()]));
        }
    };
    give("u", [](Pool& pool, const QString& user) { pool.changeWallet(&Pool::user, user); });
    give("O", [](Pool& pool, const QString& both) {
        pool.changeWallet(&Pool::user, both.section(':', 0, 0));
        pool.password = both.section(':', 1);
    });
    for (const PoolOption& option : poolOptions()) {
        give(option.names.first(), [&](Pool& pool, const QString& given) { pool.*option.field = given; });
    }
    for (Pool& pool : profile.pools) {
        pool.verifyTls &= !has("no-strict-ssl");
        if (has("tls") && Endpoint::parse(pool.url).kind == Endpoint::Kind::Pool) {
            pool.url = "stratum+ssl://" + pool.url.section("://", pool.url.contains("://") ? 1 : 0);
        }
    }
    if (has("o") && has("w") && !has("u") && !has("O") && value("w").size() > 25) {
        throw InputError(Text::tr("In Adit, -w is the worker's name; give the wallet with -u"));
    }
    profile.proxy = has("x") ? value("x") : profile.proxy;
}

void CommandLine::applyDevices(Plan& plan) const {
    plan.deviceIds = parser_->values("d").join(',').toLower().remove(' ').split(',', Qt::SkipEmptyParts);
    if (has("d") && plan.deviceIds.isEmpty()) {
        throw InputError(Text::tr("-d needs a list of devices, such as cpu,0,1"));
    }
    for (const QString& knob : knobNames()) {
        const QStringList values = has(knob) ? value(knob).split(',') : QStringList();
        for (qsizetype i = 0; i < values.size(); ++i) {
            if (!QStringList{"*", "_", "-"}.contains(values[i].trimmed())) {
                const QString id = values.size() == 1 ? QString() : plan.deviceIds.value(i, QString::number(i));
                plan.tuningById[id].set(knob, values[i]);
            }
        }
    }
}

void CommandLine::applyRules(Rules& rules) const {
    rules.loadPercent = static_cast<u32>(wholeNumber("load", kLoadLimits).value_or(rules.loadPercent));
    if (value("max-temp").toLower() == "off") {
        rules.heatLimit = false;
    } else if (const std::optional<u64> celsius =
                   wholeNumber("max-temp", {kCelsiusLimits.least + 10, kCelsiusLimits.most})) {
        rules.heatLimit = true;
        rules.pauseCelsius = static_cast<u32>(*celsius);
        rules.resumeCelsius = rules.pauseCelsius - 10;
    }
    rules.timetable = has("timetable") ? Timetable::parse(value("timetable")) : rules.timetable;
    rules.onlyOnMains |= has("mains-only");
    rules.autotune &= !has("no-autotune");
}

QString toCommandLine(const Profile& profile, const Rules& rules) {
    QStringList words{"adit-cli", "-a", profile.algorithm};
    const auto addIf = [&words](bool wanted, const QStringList& more) { words << (wanted ? more : QStringList()); };
    for (const Pool& pool : profile.pools) {
        words << "-o" << (pool.url.isEmpty() ? "practice" : pool.url);
        for (const PoolOption& option : poolOptions()) {
            addIf(std::ranges::any_of(profile.pools, [&](const Pool& any) { return !(any.*option.field).isEmpty(); }),
                  {dashed(option.names.first()), pool.*option.field});
        }
    }
    addIf(!profile.pools.empty() && std::ranges::none_of(profile.pools, &Pool::verifyTls), {"--no-strict-ssl"});
    addIf(!profile.proxy.isEmpty(), {"--proxy", profile.proxy});
    const QJsonObject knobs = profile.tuning.toJson();
    for (const QString& knob : knobNames()) {
        addIf(knobs.contains(knob), {dashed(knob), QString::number(knobs[knob].toDouble(), 'g', 12)});
    }
    addIf(rules.loadPercent != 100, {"--load", QString::number(rules.loadPercent)});
    addIf(rules.timetable != Timetable(), {"--timetable", rules.timetable.toString()});
    addIf(rules.onlyOnMains, {"--mains-only"});
    std::ranges::transform(words, words.begin(), quoteShellWord);
    return words.join(' ');
}

} // namespace adit
