#include "engine/sources/endpoint.h"

#include "engine/base/error.h"
#include "engine/base/text.h"

#include <QRegularExpression>
#include <QUrl>

#include <map>

namespace adit {
namespace {

struct Scheme {
    Endpoint::Kind kind;
    bool tls;
};
using Schemes = std::map<QString, Scheme>;

// A percent sign that starts no escape stands for itself, as in a password that was pasted unescaped.
QString unescaped(QString text) {
    static const QRegularExpression kBarePercent("%(?![0-9A-Fa-f]{2})");
    return QUrl::fromPercentEncoding(text.replace(kBarePercent, "%25").toUtf8());
}

Endpoint parseUrl(const QString& url, const Schemes& schemes, const QString& example) {
    constexpr qsizetype kMaxLength = 2000;
    if (url.size() > kMaxLength) {
        throw InputError(Text::tr("The URL is longer than %1 characters").arg(kMaxLength));
    }
    // NiceHash's "#xnsub" asks for extranonce updates, which are always taken.
    static const QRegularExpression kParts(R"(^(?:([A-Za-z0-9+.-]*)://)?(.*?)/?(?:#xnsub/?)?$)",
                                           QRegularExpression::CaseInsensitiveOption);
    const UrlLogin login = UrlLogin::of(url);
    const QRegularExpressionMatch parts = kParts.match(login.urlWithout);
    const auto scheme = schemes.find(parts.captured(1).toLower());
    if (scheme == schemes.end()) {
        throw InputError(
            Text::tr("Unknown scheme \"%1\"; a URL looks like %2").arg(printable(parts.captured(1)), example));
    }
    const QUrl place("//" + parts.captured(2), QUrl::StrictMode);
    if (!place.isValid() || place.host().isEmpty() || place.port() < 1 || !place.path().isEmpty() || place.hasQuery() ||
        place.hasFragment()) {
        throw InputError(Text::tr("A URL needs a host and a port from 1 to 65535, as in %1").arg(example));
    }
    return {scheme->second.kind, place.host(), static_cast<quint16>(place.port()),
            scheme->second.tls,  login.user,   login.password};
}

} // namespace

UrlLogin UrlLogin::of(const QString& url) {
    // Not left to QUrl: logins as pools print them have slashes and at signs that nobody escapes.
    static const QRegularExpression kParts(R"(\A([A-Za-z0-9+.-]*://)?+(?:([^:]*)(?::(.*))?@)?([^@]*)\z)",
                                           QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch parts = kParts.match(url);
    return {unescaped(parts.captured(2)), unescaped(parts.captured(3)), parts.captured(1) + parts.captured(4)};
}

Endpoint::Kind Endpoint::kindOf(const QString& url) {
    const QString clean = cleanPasted(url).toLower();
    if (clean.isEmpty() || clean == "practice") {
        return Kind::Practice;
    }
    return clean.startsWith("http://") || clean.startsWith("https://") ? Kind::Node : Kind::Pool;
}

Endpoint Endpoint::parse(const QString& url) {
    constexpr Scheme kPlain{Kind::Pool, false};
    constexpr Scheme kSecure{Kind::Pool, true};
    static const Schemes kSchemes{{"", kPlain},
                                  {"stratum", kPlain},
                                  {"stratum+tcp", kPlain},
                                  {"tcp", kPlain},
                                  {"stratum+ssl", kSecure},
                                  {"stratum+tls", kSecure},
                                  {"stratum+tcps", kSecure},
                                  {"ssl", kSecure},
                                  {"tls", kSecure},
                                  {"http", {Kind::Node, false}},
                                  {"https", {Kind::Node, true}}};
    return kindOf(url) == Kind::Practice ? Endpoint() : parseUrl(cleanPasted(url), kSchemes, "stratum+tcp://host:port");
}

Endpoint Endpoint::parseProxy(const QString& url) {
    constexpr Scheme kProxy{Kind::Pool, false};
    return parseUrl(cleanPasted(url), {{"", kProxy}, {"socks5", kProxy}, {"socks5h", kProxy}}, "socks5://host:port");
}

QString Endpoint::toString() const {
    if (kind == Kind::Practice) {
        return Text::tr("Practice");
    }
    QUrl url;
    url.setScheme(kind == Kind::Node ? (tls ? "https" : "http") : (tls ? "stratum+ssl" : "stratum+tcp"));
    url.setHost(host);
    url.setPort(port);
    return url.toString();
}

} // namespace adit
