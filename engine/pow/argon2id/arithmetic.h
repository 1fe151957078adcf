#pragma once

#include "engine/pow/blake2b/arithmetic.h"

namespace adit::argon2id {

constexpr u32 kBlockWords = 128;
constexpr u32 kBlockBytes = 8 * kBlockWords;

struct alignas(64) Block : Array<u64, kBlockWords> {};

template <class Ops, class Word> ADIT_INLINE void mixStep(u32 step, Word& a, Word& b, Word& c, Word& d) {
    blake2b::mixStep<Ops>(step, a, b, c, d, [](Word x, Word y) ADIT_INLINE_LAMBDA { return Ops::multiplyAdd(x, y); });
}

// The earlier block that block `index` mixes in, with one pass and one lane.
template <class Ops> ADIT_INLINE u32 referenceOf(u32 index, u32 random) {
    return index - 2 - Ops::multiplyHigh(index - 1, Ops::multiplyHigh(random, random));
}

} // namespace adit::argon2id
