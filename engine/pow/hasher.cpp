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
    const std::scoped_lock lock(arenaMutex_);
    arena_->begin(0, header, nonce);
    return arena_->run({{.end = algorithm_.laneBlocks}}, stop) ? std::optional(arena_->digest(0)) : std::nullopt;
}

} // namespace adit
