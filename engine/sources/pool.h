#pragma once

#include "engine/base/clock.h"
#include "engine/jobs/nonce_cursor.h"
#include "engine/pow/algorithm.h"
#include "engine/sources/endpoint.h"
#include "engine/sources/wallet.h"

namespace adit {

// A pool or node. Its secrets are for its own host alone.
struct Pool {
    QString url{};
    Wallet wallet{};       // in a profile, only what differs from the profile's wallet
    QString rpcUser{};     // a Bitcoin-style node's
    QString password{};    // or a Blocknet node's token
    QString cookieFile{};  // a node's, in place of a password
    QString fingerprint{}; // SHA-256 of the certificate to trust in place of any authority
    bool verifyTls = true;

    [[nodiscard]] bool isNode() const { return Endpoint::kindOf(url) == Endpoint::Kind::Node; }
    [[nodiscard]] bool isPractice() const { return Endpoint::kindOf(url) == Endpoint::Kind::Practice; }

    // With a login in the URL moved to the fields that are empty, and what a paste brings along dropped.
    [[nodiscard]] Pool cleaned() const;

    bool operator==(const Pool&) const = default;
};

struct Timeouts {
    Milliseconds reply = 20s;
    Milliseconds silence = 300s;
    Milliseconds keepalive = 10s;
    Milliseconds firstRetry = 1s;
    Milliseconds longestRetry = 30s;
    Milliseconds lasting = 10s;    // of work from one connection, before the delay between tries starts afresh
    Milliseconds probation = 10s;  // before a preferred pool takes over from a backup
    Milliseconds nextTrial = 300s; // of a pool that took no shares, while another has work; it doubles each time
    Milliseconds outOfNonces = 3s; // before a job with no nonces left counts as no work
    Milliseconds tipPoll = 250ms;  // between questions about a node's newest block
    Milliseconds poll = 5s;        // of a node that is not ready
};

// What earlier connections have shown about one pool or node.
struct Quirks {
    // Stratum: connections that were lost just after each optional request.
    int lostAtConfigure = 0;
    int lostAtExtranonce = 0;
    // Stratum: whether a new difficulty holds for the current job too.
    std::optional<bool> difficultyBindsAtOnce;

    // Blocknet: for jobs where nothing but the height speaks for the fork.
    struct ForkGuess {
        bool forked = true;
        bool confirmed = false; // by an accepted share
        bool changed = false;
    } fork;
};

// All that one source needs. It lasts across connections.
struct SourceSetup {
    const Algorithm* algorithm = nullptr;
    Endpoint endpoint{};
    Pool pool{}; // cleaned, with the whole wallet that it pays
    std::optional<Endpoint> proxy{};
    Timeouts timeouts{};
    const Algorithm* forcedPow = nullptr;    // at Blocknet, whatever its jobs say
    double expectedRate = 0;                 // for a first difficulty
    std::optional<double> sharesPerSecond{}; // in place of what a real pool would bear
    // Blocknet's desktop wallet gives its node one of these, at random, at each start.
    std::pair<quint16, quint16> walletPorts{18432, 18531};
    std::shared_ptr<CursorMemory> cursors = std::make_shared<CursorMemory>();
    std::shared_ptr<Quirks> quirks = std::make_shared<Quirks>();

    // Who is paid, for people; nothing on Practice.
    [[nodiscard]] QString payee() const;
    // Where, and who is paid there.
    [[nodiscard]] QString toString() const;
};

// "URL, paying WALLET", or the URL alone if nobody is paid.
QString withPayee(const QString& url, const QString& payee);

} // namespace adit
