#pragma once

#include <QString>

namespace adit {

// Who is paid.
struct Wallet {
    QString address{}; // or an account at a pool; as typed, so perhaps as "solo:ADDRESS.rig"
    QString memo{};    // of an exchange's Blocknet address
    QString worker{};

    // What a Stratum pool is told.
    [[nodiscard]] QString login() const;
    // Given apart, or after a dot in the login.
    [[nodiscard]] QString workerName() const;
    // For people: the login, and the memo if there is one.
    [[nodiscard]] QString toString() const;

    bool operator==(const Wallet&) const = default;
};

// A login is sent as typed. It is taken apart only to tell whom it pays.
struct LoginParts {
    QString prefix;  // such as "solo:" or "QTC:"
    QString account; // an address, a handle or a user name
    QString memo;    // as "?memo=TEXT"
    QString suffix;  // such as ".rig" or "+5000"

    static LoginParts of(const QString& login);
};

// Whether both logins pay one account, whatever their worker names.
bool sameAccount(const QString& login, const QString& other);

// By its length and letters alone, so that a mistyped address is still taken for one.
bool looksLikeAddress(const QString& login);

// Whether this stands where a value should: "YOUR_WALLET", "<address>", or a variable that no shell expanded.
bool isPlaceholder(const QString& text);
// The same for a login's account. With `dollarHandles`, as at Blocknet, "$name" is a handle unless it is such a word.
bool isPlaceholderLogin(const QString& login, bool dollarHandles);

// Throws an InputError if its address or its memo is one.
void refusePlaceholders(const Wallet& wallet, bool dollarHandles);

} // namespace adit
