#pragma once

#include "engine/base/clock.h"
#include "engine/jobs/nonce_cursor.h"
#include "engine/pow/algorithm.h"
#include "engine/sources/endpoint.h"

namespace adit {

// A pool or node, as the user gave it.
struct Pool {
    QString url{};
    QString user{};
    QString password{};
    QString worker{};
    QString address{};     // where solo blocks pay
    QString memo{};        // for an exchange's Blocknet address
    QString cookieFile{};  // a node's, in place of a password
    QString fingerprint{}; // SHA-256 of the certificate to trust in place of any authority
    bool verifyTls = true;

    // Sets `user` or `address`. A memo belongs to the wallet that it was given with, whatever the worker's name.
    void changeWallet(QString Pool::*field, const QString& wallet) {
        if (!(this->*field).isEmpty() && (this->*field).section('.', 0, 0) != wallet.section('.', 0, 0)) {
            memo.clear();
        }
        this->*field = wallet;
    }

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
    Pool pool{}; // cleaned, with the URL's login filled in
    std::optional<Endpoint> proxy{};
    Timeouts timeouts{};
    double expectedRate = 0;                 // gives Practice its first difficulty
    std::optional<double> sharesPerSecond{}; // in place of what a real pool would bear
    std::shared_ptr<CursorMemory> cursors = std::make_shared<CursorMemory>();
};

} // namespace adit
