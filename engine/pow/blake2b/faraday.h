#pragma once

#include "engine/pow/algorithm.h"

namespace adit {

enum class BlocknetNetwork { Main, Test };

// Blocknet's Faraday fork replaces Argon2id with BLAKE2b-512. Its parameters are provisional, and all stand here.
namespace faraday {

constexpr u64 kHeight = 103'680;
constexpr const char* kMainPersonalization = "blocknet/pow/v1";
constexpr const char* kTestPersonalization = "blocknet/tpow/v1";
constexpr const char* kPoolCapability = "pow_blake2b_v1";
// What Practice issues. Mining takes a header of any length, and any range.
constexpr qsizetype kHeaderBytes = 156;
constexpr u64 kNonceRange = 1ULL << 44;

const Algorithm& algorithm(BlocknetNetwork network = BlocknetNetwork::Main);

// What a Blocknet job of this height is mined with.
const Algorithm& algorithmAt(u64 height, BlocknetNetwork network);

} // namespace faraday
} // namespace adit
