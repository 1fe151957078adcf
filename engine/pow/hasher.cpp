#include "engine/pow/hasher.h"

#include "engine/pow/argon2id/arena.h"

#include <map>

namespace adit {

std::shared_ptr<Hasher> Hasher::of(const Algorithm& algorithm) {
    static std::mutex mutex;
    static std::map<const Algorithm*, std::weak_ptr<Hasher>> inUse;
    const std::scoped_lock lock(mutex);
    std::shared_ptr<Hasher> hasher = inUse[&algorithm].lock();
    if (!hasher) {
        inUse[&algorithm] = hasher = std::make_shared<Hasher>(algorithm);
    }
    return hasher;
}

Hasher::Hasher(const Algorithm& algorithm) : algorithm_(algorithm) {
    if (algorithm.runsInLanes()) {
        arena_ = std::make_unique<argon2id::Arena>(algorithm.laneBlocks, supportedInstructionSets().back());
    }
}

Hasher::~Hasher() = default;

std::optional<QByteArray> Hasher::digest(const QByteArray& header, u64 nonce, const std::stop_token& stop) {
    if (!arena_) {
        return algorithm_.sweep.digest(header, nonce);
    }
    constexpr u32 kBlocksPerLook = 8192;
    const std::scoped_lock lock(arenaMutex_);
    arena_->begin(header, nonce);
    for (u32 done = 0; done < algorithm_.laneBlocks; done += kBlocksPerLook) {
        if (stop.stop_requested()) {
            return std::nullopt;
        }
        arena_->fillTo(std::min(done + kBlocksPerLook, algorithm_.laneBlocks));
    }
    return arena_->digest();
}

} // namespace adit
