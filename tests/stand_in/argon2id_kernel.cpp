#include "cuda/kernels/lane_batch.h"
#include "engine/pow/argon2id/rules.h"
#include "engine/pow/argon2id/vector_fill.h"
#include "tests/stand_in/kernels.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <optional>

namespace adit::stand_in {
namespace {

using argon2id::Block;

// Kept at the start of the pool. Nothing else is, so that a rig's lanes take one hash's RAM between them.
struct LaneState {
    Array<Block, 2> firstBlocks;
    u32 next;
};

// The last block of a hash that meets no ordinary target.
const Block& missingBlock() {
    static const Block kBlock = [] {
        Block block{};
        for (auto tag = argon2id::tagOf(block); tag[0] != 0xff || tag[1] < 0xf0; tag = argon2id::tagOf(block)) {
            ++block[0];
        }
        return block;
    }();
    return kBlock;
}

std::optional<Block> fillHash(const Array<Block, 2>& first, u32 blocks, const std::function<bool()>& stopped) {
    constexpr u32 kRoundsPerLook = 16'384;
    const auto fill =
        forInstructionSet(supportedInstructionSets().back(), []<InstructionSet Set> { return &argon2id::fill<Set>; });
    const auto memory = std::make_unique_for_overwrite<Block[]>(blocks); // NOLINT(modernize-avoid-c-arrays)
    const std::vector<u32> references = argon2id::firstHalfReferences(blocks);
    argon2id::Cursor cursor;
    for (; cursor.next < 2; ++cursor.next) {
        for (u32 word = 0; word < argon2id::kBlockWords; ++word) {
            cursor.latest[argon2id::cpuPosition(word)] = first[cursor.next][word];
        }
        memory[cursor.next] = cursor.latest;
    }
    while (cursor.next < blocks) {
        if (stopped()) {
            return std::nullopt;
        }
        const u32 half = blocks / 2;
        const bool early = cursor.next < half;
        fill({memory.get(), references.data(), half, early ? &cursor : nullptr, {&cursor}, early ? 0U : 1U},
             std::min((early ? half : blocks) - cursor.next, kRoundsPerLook));
    }
    Block last{};
    for (u32 word = 0; word < argon2id::kBlockWords; ++word) {
        last[word] = cursor.latest[argon2id::cpuPosition(word)];
    }
    return last;
}

std::optional<Block> lastBlockOf(const Array<Block, 2>& first, u32 blocks, u32 oneIn,
                                 const std::function<bool()>& stopped) {
    constexpr std::size_t kMostRemembered = 1024;
    static std::mutex mutex;
    static auto& known = *new std::map<u64, Block>;
    static auto& hashesOfSize = *new std::map<u32, u64>;
    const std::scoped_lock lock(mutex);
    if (const auto found = known.find(first[0][0]); found != known.end()) {
        return found->second;
    }
    // The first of a size is the known-answer test's.
    if (hashesOfSize[blocks] % oneIn != 0) {
        ++hashesOfSize[blocks];
        return missingBlock();
    }
    const std::optional<Block> last = fillHash(first, blocks, stopped);
    hashesOfSize[blocks] += last ? 1 : 0;
    if (last && known.size() < kMostRemembered) {
        known[first[0][0]] = *last;
    }
    return last;
}

} // namespace

void Launch::runArgon2id() {
    auto& batch = *static_cast<argon2id::LaneBatch*>(batch_);
    const std::span stages(&batch.stages[0], blocks_);
    const u32 blocks = kernel_.constant("blocks");
    const auto stopped = [&] { return interrupted(batch.epoch); };
    const auto secondsOf = [&](const argon2id::LaneStage& stage) {
        return (stage.end - stage.begin) * card_.secondsPerArgon2idBlock / speed();
    };
    double left = secondsOf(*std::ranges::max_element(stages, {}, secondsOf));
    while (left > 0 && !stopped()) {
        spend(std::min(left, kStepSeconds));
        left -= kStepSeconds;
    }
    for (argon2id::LaneStage& stage : stages) {
        LaneState& lane = static_cast<LaneState*>(pool_)[stage.lane];
        if (stopped()) {
            return;
        }
        if (stage.begin == 0) {
            lane = {stage.blocks, 0};
        }
        // A stage out of its turn spoils the hash, as it would on a card.
        lane.firstBlocks[0][0] += lane.next == stage.begin ? 0 : 1;
        lane.next = stage.end;
        if (stage.end == blocks) {
            const std::optional<Block> last =
                lastBlockOf(lane.firstBlocks, blocks, card_.argon2idComputedOneIn, stopped);
            if (!last) {
                return;
            }
            stage.blocks[0] = *last;
            stage.blocks[0][0] += miscomputes() ? 1 : 0;
        }
        stage.microseconds = static_cast<u32>(secondsOf(stage) * 1e6) + 1;
    }
}

} // namespace adit::stand_in
