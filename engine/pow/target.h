#pragma once

#include "engine/pow/portable.h"

#include <QByteArray>

#include <array>

namespace adit {

// A 256-bit number, most significant byte first. A hash meets a target if hash <= target.
using Uint256 = std::array<u8, 32>;

// The first 32 bytes.
Uint256 toUint256(const QByteArray& bigEndian);
u32 leadingWord(const Uint256& number);

// The target that one hash in so many meets, and back.
Uint256 targetForHashes(double hashes);
double expectedHashes(const Uint256& target);

// 0xffff * 2^208 / difficulty, capped.
Uint256 stratumTarget(double difficulty);
constexpr double kHashesPerStratumDifficulty = 0x1p48 / 0xffff;

// (2^256 - 1) / difficulty, rounded down.
Uint256 blocknetTarget(u64 difficulty);

// From a Bitcoin header's compact form. Throws an InputError if that is zero, negative or too large.
Uint256 targetFromBits(u32 bits);

} // namespace adit
