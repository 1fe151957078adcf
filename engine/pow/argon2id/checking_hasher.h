#pragma once

#include "engine/pow/argon2id/arena.h"
#include "engine/pow/argon2id/sparse_arena.h"
#include "engine/pow/hasher.h"

#include <atomic>
#include <mutex>

namespace adit::argon2id {

// Checks one hash at a time: in a whole arena where RAM is ample, and more slowly in a part of one where it is not.
class CheckingHasher final : public Hasher {
public:
    // Throws an Error, with the numbers, if even the least would drive the machine into swap.
    CheckingHasher(const Algorithm& algorithm, u64 availableBytes);

    std::optional<QByteArray> digest(const QByteArray& header, u64 nonce, const std::stop_token& stop) override;
    void warmUp(const std::stop_token& stop) override { digest({}, 0, stop); }
    [[nodiscard]] double hashesPerSecond() const override { return hashesPerSecond_; }

    // What it takes of the memory that is available.
    static u64 bytesToTake(u32 blocks, u64 availableBytes);

private:
    u32 blocks_;
    std::atomic<double> hashesPerSecond_;
    std::mutex mutex_;
    std::optional<Arena> whole_;
    std::optional<SparseArena> sparse_;
};

} // namespace adit::argon2id
