#include "engine/pow/argon2id/sparse_arena.h"

#include "engine/base/bytes.h"
#include "engine/pow/argon2id/rules.h"

namespace adit::argon2id {

SparseArena::SparseArena(u32 blocks, InstructionSet set, u64 bytes)
    : compress_(forInstructionSet(set, []<InstructionSet Set> { return &compressAlone<Set>; })),
      slots_(static_cast<u32>(bytes / kBlockBytes)), memory_(host::mapMemory(bytes)),
      references_(firstHalfReferences(blocks)), entries_(blocks) {}

std::optional<QByteArray> SparseArena::digest(const QByteArray& header, u64 nonce, const std::stop_token& stop) {
    const auto blocks = static_cast<u32>(entries_.size());
    const Array<Block, 2> first = firstBlocks(blocks, spanOf(header), nonce);
    u32 stored = 0;
    for (; stored < 2; ++stored) {
        slot(stored) = inCpuOrder(first[stored]);
        entries_[stored] = {0, stored};
    }
    Block latest = slot(1);
    for (u32 index = 2; index < blocks; ++index) {
        if (stop.stop_requested()) {
            return std::nullopt;
        }
        const u32 reference =
            index < blocks / 2 ? references_[index] : referenceOf<PlainOps>(index, static_cast<u32>(latest[0]));
        mixIn(reference, latest);
        compress_(latest);
        entries_[index] = {1 + entries_[index - 1].cost + entries_[reference].cost, reference};
        if (worthStoring(index, entries_[index].cost, stored)) {
            slot(stored) = latest;
            entries_[index] = {0, stored++};
        }
    }
    return bytesOf(tagOf(inPlainOrder(latest)));
}

void SparseArena::mixIn(u32 index, Block& sum) const {
    const auto add = [&sum](const Block& block) {
        for (u32 word = 0; word < kBlockWords; ++word) {
            sum[word] ^= block[word];
        }
    };
    const Entry& entry = entries_[index];
    if (entry.cost == 0) {
        add(slot(entry.place));
        return;
    }
    Block block{};
    mixIn(index - 1, block);
    mixIn(entry.place, block);
    compress_(block);
    add(block);
}

// The further the slots in use run ahead of an even pace, the more a block must cost to get one. The reserve is used
// up only at a cost that a fifth of the blocks reach, and there are slots for more than that.
bool SparseArena::worthStoring(u32 index, u32 cost, u32 stored) const {
    constexpr u64 kHighestCost = 256;
    const u64 reserve = slots_ / 32;
    const u64 evenPace = (slots_ - reserve) * index / entries_.size();
    return stored < slots_ && (stored <= evenPace || cost * reserve > (stored - evenPace) * kHighestCost);
}

} // namespace adit::argon2id
