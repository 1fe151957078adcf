#pragma once

#include <QString>

namespace adit {

// The "user:password@" of a URL, which need not be valid otherwise.
struct UrlLogin {
    QString user;
    QString password;
    QString urlWithout;

    static UrlLogin of(const QString& url);
};

struct Endpoint {
    enum class Kind { Practice, Pool, Node };

    Kind kind = Kind::Practice;
    QString host{};
    quint16 port = 0;
    bool tls = false;
    QString user{}; // where the URL has them
    QString password{};

    // Empty text and "practice" mean Practice. Throws an InputError, which never repeats a password.
    static Endpoint parse(const QString& url);
    // By the scheme alone, so that it also answers for a URL that is still being typed.
    static Kind kindOf(const QString& url);
    // socks5://[user:password@]host:port, with or without the scheme.
    static Endpoint parseProxy(const QString& url);

    // Without the login.
    [[nodiscard]] QString toString() const;
};

} // namespace adit
