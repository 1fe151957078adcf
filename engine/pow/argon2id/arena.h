#pragma once

#include "engine/pow/argon2id/arithmetic.h"
#include "engine/pow/instruction_set.h"
#include "engine/system/host.h"

#include <QByteArray>

#include <vector>

namespace adit::argon2id {

// The memory of one hash on the CPU, kept from hash to hash. A hash can be computed in pieces.
class Arena {
public:
    // Throws an Error, with the numbers, if that would drive the machine into swap.
    Arena(u32 blocks, InstructionSet set);
    ~Arena();
    Arena(const Arena&) = delete;
    Arena& operator=(const Arena&) = delete;

    // How many more arenas of this size the machine has room for.
    static u32 roomFor(u32 blocks);

    void begin(const QByteArray& header, u64 nonce);
    // Computes the blocks up to `end`.
    void fillTo(u32 end);
    [[nodiscard]] QByteArray digest() const;

private:
    [[nodiscard]] Block* blocks() const { return static_cast<Block*>(memory_.get()); }

    u32 blockCount_;
    InstructionSet set_;
    host::Mapping memory_;
    std::vector<u32> references_;
    u32 filled_ = 0;
    u32 touched_ = 0;
};

} // namespace adit::argon2id
