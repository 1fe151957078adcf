#pragma once

#include "engine/settings/option_places.h"
#include "engine/settings/profile.h"

namespace adit {

// What one layer of options says about each pool's payee and password. All of it throws an InputError.
class LineLogins {
public:
    // `pools` are those that the layer lists, with the logins from their URLs, or else the saved ones. `otherNodes`
    // says that the profile will have nodes beside them.
    LineLogins(const Algorithm& algorithm, const OptionList& layer, const OptionPlaces& places,
               const std::vector<Pool>& pools, bool otherNodes);

    // The profile's new wallet, if the layer names one.
    [[nodiscard]] const QString& wallet() const { return wallet_; }

    // Lays payees, workers and passwords over the pools as they are saved, once those pay the new wallet.
    void giveTo(std::vector<Pool>& pools, const Profile& saved, QStringList& notes) const;
    // A memo reaches every pool that pays its address, so `pools` may go on with backups that the layer does not list.
    void giveMemos(std::vector<Pool>& pools, Wallet& profileWallet) const;

private:
    using Use = OptionPlaces::Use;

    // What was written for one pool.
    struct Written {
        Pool saved;
        QString payee{};
        QString rpcUser{};
        std::optional<QString> password{};
    };

    [[nodiscard]] PoolNumbers where(const std::function<bool(const Written&)>& holds) const;
    [[nodiscard]] bool mixesKinds(const PoolNumbers& numbers) const;
    [[nodiscard]] PoolNumbers poolsForOneUser(const Use& use, const PoolNumbers& open) const;
    [[nodiscard]] PoolNumbers poolsForOnePassword(const Use& use, const PoolNumbers& open,
                                                  const std::vector<Pool>& pools) const;
    [[nodiscard]] std::size_t firstPayingTheWallet(const std::vector<Pool>& pools) const;
    void readUserPasswords();
    void readUsers();
    void readWallets(const QString& name);
    void writeUser(std::size_t number, const Given& use, bool asRpcName);
    void givePasswords(std::vector<Pool>& pools) const;

    bool blocknet_;
    const OptionList& layer_;
    const OptionPlaces& places_;
    bool listed_;
    bool nodes_;
    std::vector<Written> written_;
    QString wallet_;
    bool severalWallets_ = false;
};

} // namespace adit
