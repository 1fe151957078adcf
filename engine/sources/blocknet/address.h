#pragma once

#include "engine/pow/blake2b/faraday.h"
#include "engine/sources/wallet.h"

// These throw an InputError that says what is wrong.
namespace adit::blocknet {

// Checks the form, the checksum and both keys.
BlocknetNetwork checkAddress(const QString& address);

// What a pool is told, from a user name such as "solo:ADDRESS.rig" or "@handle".
struct Login {
    QString address; // with its prefix or "?memo=" suffix, as the pool wants it
    QString worker;
    QString memo;
    BlocknetNetwork network = BlocknetNetwork::Main;

    static Login parse(const Wallet& wallet);

    // What a pool that honours the memo says it will pay.
    [[nodiscard]] QString memoAccount() const;
};

} // namespace adit::blocknet
