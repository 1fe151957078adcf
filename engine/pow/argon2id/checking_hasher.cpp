#include "engine/pow/argon2id/checking_hasher.h"

#include "engine/base/error.h"
#include "engine/base/log.h"
#include "engine/base/text.h"

#include <algorithm>
#include <cmath>

namespace adit::argon2id {

// Half of what can be spared, since each GPU's context is yet to take its own part of the RAM.
u64 CheckingHasher::bytesToTake(u32 blocks, u64 availableBytes) {
    const u64 spare = availableBytes - std::min(availableBytes, Arena::kLeftToOthers);
    return std::clamp(spare / 2, SparseArena::leastBytes(blocks), u64{blocks} * kBlockBytes);
}

CheckingHasher::CheckingHasher(const Algorithm& algorithm, u64 availableBytes)
    : blocks_(algorithm.laneBlocks), hashesPerSecond_(algorithm.kind->checksPerSecond) {
    constexpr u64 kLeastLeftOver = 256ULL << 20;
    const u64 bytes = bytesToTake(blocks_, availableBytes);
    const auto format = [](u64 count) { return formatBytes(static_cast<double>(count)); };
    if (bytes + kLeastLeftOver > availableBytes) {
        throw Error(Text::tr("Argon2id needs %1 of RAM to check shares, and only %2 is free")
                        .arg(format(bytes + kLeastLeftOver), format(availableBytes)));
    }
    const InstructionSet set = supportedInstructionSets().back();
    if (bytes == u64{blocks_} * kBlockBytes && bytes <= Arena::spareBytes()) {
        whole_.emplace(Layout::shared(blocks_, 0), (blocks_ + kPageBlocks - 1) / kPageBlocks, set);
    } else {
        sparse_.emplace(blocks_, set, bytes);
        log::info(
            Text::tr("RAM is short, so Argon2id shares are checked in %1, which takes longer").arg(format(bytes)));
    }
}

std::optional<QByteArray> CheckingHasher::digest(const QByteArray& header, u64 nonce, const std::stop_token& stop) {
    const std::scoped_lock lock(mutex_);
    const Clock::time_point started = Clock::now();
    std::optional<QByteArray> digest;
    if (sparse_) {
        digest = sparse_->digest(header, nonce, stop);
    } else if (whole_) {
        Cursor hash;
        whole_->begin(hash, header, nonce);
        if (whole_->run(std::array{Arena::Leg{&hash, blocks_}}, stop)) {
            whole_->countAsWritten(kMaxPagesPerLane);
            digest = Arena::digest(hash);
        }
    }
    if (digest) {
        hashesPerSecond_ = std::lerp(hashesPerSecond_.load(), 1 / since(started).count(), 0.3);
    }
    return digest;
}

} // namespace adit::argon2id
