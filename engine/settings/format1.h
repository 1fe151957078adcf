#pragma once

#include "engine/settings/profile.h"

// Settings of format 1, in which a profile has no wallet and each pool has two places for one.
namespace adit {

struct Format1Pool {
    Pool pool{};    // whose wallet's address counts at a node only
    QString user{}; // the login at a pool, and the RPC name at a node
};

struct Format1Profile {
    Profile profile{};
    std::vector<Format1Pool> pools{};
};

// Each pool and node goes on paying whom it paid, under the same login.
Profile migrate(const Format1Profile& old);

} // namespace adit
