#pragma once

#include "engine/pow/algorithm.h"

#include <memory>
#include <optional>
#include <stop_token>

namespace adit {

// Computes the digests that decide shares. Thread-safe.
class Hasher {
public:
    // All users of an algorithm share one, since Argon2id's takes up to 2 GiB. Throws an Error if too little is free.
    static std::shared_ptr<Hasher> of(const Algorithm& algorithm);

    Hasher() = default;
    virtual ~Hasher() = default;
    Hasher(const Hasher&) = delete;
    Hasher& operator=(const Hasher&) = delete;

    // Nothing, if a slow hash was stopped.
    virtual std::optional<QByteArray> digest(const QByteArray& header, u64 nonce, const std::stop_token& stop) = 0;
    // Makes the system really hand over the memory, now and not at the first share.
    virtual void warmUp(const std::stop_token& /*stop*/) {}
    [[nodiscard]] virtual double hashesPerSecond() const = 0;
};

} // namespace adit
