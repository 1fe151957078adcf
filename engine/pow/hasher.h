#pragma once

#include "engine/pow/algorithm.h"

#include <memory>
#include <mutex>
#include <optional>
#include <stop_token>

namespace adit {

namespace argon2id {
class Arena;
}

// Computes the digests that decide shares. Thread-safe.
class Hasher {
public:
    // All users of an algorithm share one, since Argon2id's takes 2 GiB. Throws an Error if that cannot be had.
    static std::shared_ptr<Hasher> of(const Algorithm& algorithm);

    explicit Hasher(const Algorithm& algorithm);
    ~Hasher();
    Hasher(const Hasher&) = delete;
    Hasher& operator=(const Hasher&) = delete;

    [[nodiscard]] const Algorithm& algorithm() const { return algorithm_; }

    // Nothing, if a slow hash was stopped.
    std::optional<QByteArray> digest(const QByteArray& header, u64 nonce, const std::stop_token& stop = {});

private:
    const Algorithm& algorithm_;
    std::mutex arenaMutex_;
    std::unique_ptr<argon2id::Arena> arena_;
};

} // namespace adit
