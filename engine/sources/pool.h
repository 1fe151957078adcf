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
    Milliseconds probation = 10s;     // before a preferred pool takes over from a backup
    Milliseconds afterRejects = 300s; // before a pool that rejected everything is tried again, if there are others
    Milliseconds poll = 5s;           // of a node
};

// All that one source needs. It lasts across connections.
struct SourceSetup {
    const Algorithm* algorithm = nullptr;
    Endpoint endpoint{};
    Pool pool{}; // cleaned, with the whole wallet that it pays
    std::optional<Endpoint> proxy{};
    Timeouts timeouts{};
    double expectedRate = 0;                 // gives Practice its first difficulty
    std::optional<double> sharesPerSecond{}; // in place of what a real pool would bear
    std::shared_ptr<CursorMemory> cursors = std::make_shared<CursorMemory>();

    // Who is paid, for people; nothing on Practice.
    [[nodiscard]] QString payee() const;
    // Where, and who is paid there.
    [[nodiscard]] QString toString() const;
};

// "URL, paying WALLET", or the URL alone if nobody is paid.
QString withPayee(const QString& url, const QString& payee);

} // namespace adit
