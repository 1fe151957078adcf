#pragma once

#include "engine/pow/blake2b/faraday.h"
#include "engine/sources/wallet.h"

// These throw an InputError that says what is wrong.
namespace adit::blocknet {

constexpr qsizetype kMaxAddressLength = 4000;

// Demands the form of before the Faraday fork, and checks its checksum and both keys.
BlocknetNetwork checkAddress(const QString& address);
// The same for an address that is, or nearly is, of that form. The fork's forms are not settled, so any other is for
// the pool or node to judge, and gives nothing.
std::optional<BlocknetNetwork> vetAddress(const QString& address);
// Never throws. For a form that is not known, it goes by Bech32's custom of a "t" before testnet's prefix.
BlocknetNetwork networkOf(const QString& address);

// What a pool is told, from a user name such as "solo:ADDRESS.rig" or "@handle".
struct Login {
    QString address; // with its prefix or "?memo=" suffix, as the pool wants it
    QString worker;
    QString memo;
    BlocknetNetwork network = BlocknetNetwork::Main;
    bool unknownForm = false;

    static Login parse(const Wallet& wallet);

    // What a pool that honours the memo says it will pay.
    [[nodiscard]] QString memoAccount() const;
};

} // namespace adit::blocknet
