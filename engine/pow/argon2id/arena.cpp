#include "engine/pow/argon2id/arena.h"

#include "engine/base/bytes.h"
#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/pow/argon2id/rules.h"
#include "engine/pow/argon2id/vector_fill.h"

#include <atomic>

namespace adit::argon2id {
namespace {

// Mapped by arenas but not yet written, so the system still counts it as available.
std::atomic<u64>& promisedBytes() {
    static std::atomic<u64> bytes;
    return bytes;
}

u64 spareBytes() {
    constexpr u64 kLeftToOthers = 768ULL << 20;
    const u64 spokenFor = promisedBytes() + kLeftToOthers;
    return std::max(host::availableMemory(), spokenFor) - spokenFor;
}

} // namespace

Arena::Arena(u32 blocks, InstructionSet set) : blockCount_(blocks), set_(set) {
    const u64 bytes = u64{blocks} * kBlockBytes;
    if (const u64 spare = spareBytes(); spare < bytes) {
        throw Error(Text::tr("Argon2id needs %1 of RAM for each hash on the CPU, and only %2 can be spared")
                        .arg(formatBytes(static_cast<double>(bytes)), formatBytes(static_cast<double>(spare))));
    }
    memory_ = host::mapMemory(bytes);
    references_ = firstHalfReferences(blocks);
    promisedBytes() += bytes;
}

Arena::~Arena() {
    promisedBytes() -= u64{blockCount_ - touched_} * kBlockBytes;
}

u32 Arena::roomFor(u32 blocks) {
    return static_cast<u32>(spareBytes() / kBlockBytes / blocks);
}

void Arena::begin(const QByteArray& header, u64 nonce) {
    const Array<Block, 2> first = firstBlocks(blockCount_, spanOf(header), nonce);
    for (filled_ = 0; filled_ < 2; ++filled_) {
        for (u32 word = 0; word < kBlockWords; ++word) {
            blocks()[filled_][cpuPosition(word)] = first[filled_][word];
        }
    }
}

void Arena::fillTo(u32 end) {
    if (end <= filled_) {
        return;
    }
    const auto fillBlocks = forInstructionSet(set_, []<InstructionSet Set> { return &fill<Set>; });
    fillBlocks(blocks(), references_.data(), blockCount_ / 2, filled_, end);
    filled_ = end;
    if (end > touched_) {
        promisedBytes() -= u64{end - touched_} * kBlockBytes;
        touched_ = end;
    }
}

QByteArray Arena::digest() const {
    Block last{};
    for (u32 word = 0; word < kBlockWords; ++word) {
        last[word] = blocks()[blockCount_ - 1][cpuPosition(word)];
    }
    return bytesOf(tagOf(last));
}

} // namespace adit::argon2id
