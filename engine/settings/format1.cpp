#include "engine/settings/format1.h"

#include <algorithm>

namespace adit {

Profile migrate(const Format1Profile& old) {
    Profile profile = old.profile;
    std::vector<Pool> pools;
    QString soloAddress;
    for (auto [pool, user] : old.pools) {
        soloAddress = soloAddress.isEmpty() ? pool.wallet.address : soloAddress;
        if (pool.isNode()) {
            // A node was never told a memo or a worker's name.
            pool.wallet = {pool.wallet.address};
            pool.rpcUser = user;
        } else {
            pool.wallet.address = user;
        }
        pools.push_back(pool.cleaned());
    }
    profile.pools = pools;
    profile.wallet = profile.mainWallet();
    // An account is one pool's own login, while an address can be paid anywhere.
    if (!looksLikeAddress(profile.wallet.address) && !soloAddress.isEmpty()) {
        profile.wallet = {soloAddress};
    }
    if (!pools.empty()) {
        profile.setCompletePools(std::move(pools));
    }
    return profile;
}

} // namespace adit
