#pragma once

#include "engine/pow/argon2id/vector_fill.h"
#include "engine/system/host.h"

#include <QByteArray>

#include <stop_token>
#include <vector>

namespace adit::argon2id {

// Computes a hash in less memory than its blocks fill. It stores the blocks that would cost most to compute again, and
// computes the others again from those whenever a later block refers to them.
class SparseArena {
public:
    // `bytes` is at least leastBytes().
    SparseArena(u32 blocks, InstructionSet set, u64 bytes);

    // Below this, the work grows steeply.
    static u64 leastBytes(u32 blocks) { return u64{blocks} * kBlockBytes / 16 * 5; }

    // Nothing, if it was stopped.
    std::optional<QByteArray> digest(const QByteArray& header, u64 nonce, const std::stop_token& stop);

private:
    struct Entry {
        u32 cost = 0;  // the compressions that bring the block back; 0 if it is stored
        u32 place = 0; // its slot if it is stored, else the block that it mixes in
    };

    // Mixes block `index` into `sum`, by exclusive or.
    void mixIn(u32 index, Block& sum) const;
    [[nodiscard]] bool worthStoring(u32 index, u32 cost, u32 stored) const;
    [[nodiscard]] Block& slot(u32 number) const { return static_cast<Block*>(memory_.get())[number]; }

    void (*compress_)(Block&);
    u32 slots_;
    host::Mapping memory_;
    std::vector<u32> references_; // of the first half
    std::vector<Entry> entries_;
};

} // namespace adit::argon2id
