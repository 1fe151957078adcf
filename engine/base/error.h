#pragma once

#include <QString>

#include <stdexcept>

namespace adit {

// Carries one line that can be shown to the user as it is.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}
};

// The user, a file or a peer supplied something that cannot be used.
class InputError : public Error {
public:
    using Error::Error;
};

inline QString messageOf(const std::exception& error) {
    return QString::fromUtf8(error.what());
}

} // namespace adit
