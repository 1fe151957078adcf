#pragma once

#include <QString>

namespace adit {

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
    // socks5://[user:password@]host:port, with or without the scheme.
    static Endpoint parseProxy(const QString& url);

    // Without the login.
    [[nodiscard]] QString toString() const;
};

} // namespace adit
