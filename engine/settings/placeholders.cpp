#include "engine/settings/placeholders.h"

#include "engine/base/text.h"

#include <QRegularExpression>
#include <QUrl>

namespace adit {
namespace {

class PlaceholderFilter {
public:
    PlaceholderFilter(const Profile& saved, bool pasted, QStringList& notes)
        : saved_(saved), pasted_(pasted), notes_(notes) {}

    // Each returns what is left of a value, which is empty if it counts as not given.
    QString login(const QString& value) {
        if (!pasted_) {
            return value;
        }
        const LoginParts parts = LoginParts::of(value);
        if (!isPlaceholderLogin(value,
                                algorithmNamed(saved_.algorithm).family->protocol == Family::Protocol::Blocknet)) {
            return parts.suffix.isEmpty() || !worker(parts.suffix).isEmpty() ? value
                                                                             : value.chopped(parts.suffix.size());
        }
        const LoginParts mine = LoginParts::of(saved_.mainWallet().address);
        notes_ << (mine.account.isEmpty() ? Text::tr("\"%1\" is a placeholder; enter your own wallet.")
                                          : Text::tr("\"%1\" is a placeholder, so your wallet stays."))
                      .arg(printable(value, 60));
        // The pool needs its prefix, such as "solo:".
        return parts.prefix.isEmpty() || mine.account.isEmpty() ? QString()
                                                                : parts.prefix + mine.account + mine.memo + mine.suffix;
    }

    QString password(const QString& value) {
        if (value != kPasswordStandIn && !(pasted_ && isPlaceholder(value))) {
            return value;
        }
        notes_ << Text::tr("The line has a placeholder for a password. Only a saved one is used.");
        return {};
    }

    QString worker(const QString& value) {
        static const QRegularExpression kUnfilled(R"([%$!<{\[`]|your)", QRegularExpression::CaseInsensitiveOption);
        return without(value, value.contains(kUnfilled));
    }

    QString memo(const QString& value) { return without(value, isPlaceholder(value)); }

    QString loginAndPassword(const QString& value) {
        const QString both = login(value.section(':', 0, 0)) + ':' + password(value.section(':', 1));
        return both == ":" ? QString() : both;
    }

    QString url(const QString& value) {
        const UrlLogin written = UrlLogin::of(value);
        const QString user = written.user.isEmpty() ? QString() : login(written.user);
        const QString secret = password(written.password);
        if (user == written.user && secret == written.password) {
            return value;
        }
        const qsizetype host = written.urlWithout.contains("://") ? written.urlWithout.indexOf("://") + 3 : 0;
        return QString(written.urlWithout)
            .insert(host, QUrl::toPercentEncoding(user) + ':' + QUrl::toPercentEncoding(secret) + '@');
    }

private:
    QString without(const QString& value, bool placeholder) {
        if (!pasted_ || !placeholder) {
            return value;
        }
        notes_ << Text::tr("\"%1\" is a placeholder, and was left out.").arg(printable(value, 60));
        return {};
    }

    const Profile& saved_;
    bool pasted_;
    QStringList& notes_;
};

} // namespace

void dropPlaceholders(OptionList& layer, const Profile& saved, bool pasted, QStringList& notes) {
    using Filter = PlaceholderFilter;
    static const std::map<QString, QString (Filter::*)(const QString&)> kFilters{
        {"url", &Filter::url},       {"user", &Filter::login},    {"wallet", &Filter::login},
        {"address", &Filter::login}, {"pass", &Filter::password}, {"userpass", &Filter::loginAndPassword},
        {"worker", &Filter::worker}, {"memo", &Filter::memo}};
    Filter filter(saved, pasted, notes);
    for (const auto& [name, clean] : kFilters) {
        bool dropped = false;
        bool anyLeft = false;
        for (Given& use : layer.given) {
            if (use.option->name() == name && !use.value.isEmpty()) {
                use.value = (filter.*clean)(use.value);
                (use.value.isEmpty() ? dropped : anyLeft) = true;
            }
        }
        // Otherwise the empty ones stay, to keep the others at their pools.
        if (dropped && !anyLeft) {
            std::erase_if(layer.given, [&name = name](const Given& use) { return use.option->name() == name; });
        }
    }
}

} // namespace adit
