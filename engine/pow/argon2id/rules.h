#pragma once

#include "engine/pow/argon2id/arithmetic.h"

#include <array>
#include <span>
#include <vector>

// Argon2id v0x13 as Blocknet uses it: one pass, one lane, the nonce as password and the header as salt.
// `blocks` is the memory in KiB: 2^21 on the network, less in tests.
namespace adit::argon2id {

Array<Block, 2> firstBlocks(u32 blocks, std::span<const u8> header, u64 nonce);

std::array<u8, 32> tagOf(const Block& lastBlock);

// The block that each first-half block mixes in. These are the same for every hash.
std::vector<u32> firstHalfReferences(u32 blocks);

} // namespace adit::argon2id
