#pragma once

#include "engine/pow/argon2id/arithmetic.h"
#include "engine/pow/instruction_set.h"

namespace adit::argon2id {

// The CPU keeps word w of row r at 8w + r, so that a vector holds the same word of several rows.
constexpr u32 cpuPosition(u32 word) {
    return word % 16 * 8 + word / 16;
}

// Computes blocks [begin, end) from those before them. `references` covers the first `half` blocks.
template <InstructionSet Set> void fill(Block* memory, const u32* references, u32 half, u32 begin, u32 end);

// The compression of `block` and a block of zeros.
template <InstructionSet Set> void compressAlone(Block& block);

} // namespace adit::argon2id
