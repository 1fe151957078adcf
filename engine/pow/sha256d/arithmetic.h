#pragma once

#include "engine/pow/bitcoin/header_hash.h"

namespace adit::sha256d {

// From SHA-256 of the header to the hash, as a number's big-endian words.
template <class Ops, class Word> ADIT_INLINE Array<Word, 8> finish(const sha256::State<Word>& inner) {
    sha256::Block<Word> block = sha256::padding<Word>(32);
    ADIT_UNROLL
    for (u32 i = 0; i < 8; ++i) {
        block[i] = inner[i];
    }
    return bitcoin::asNumber<Ops>(sha256::compress<Ops, 0xff>(splatAll<Word>(sha256::initialState()), block));
}

} // namespace adit::sha256d
