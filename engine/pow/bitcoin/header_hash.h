#pragma once

#include "engine/pow/bitcoin/sha256.h"

namespace adit::bitcoin {

// With version rolling, each nonce is tried under this many versions, which share its message schedule.
constexpr u32 kRolledVersions = 16;

// Everything about an 80-byte header that does not depend on the nonce.
struct alignas(16) PreparedHeader {
    struct Version {
        sha256::State<u32> midstate;   // after the first block
        sha256::State<u32> fourRounds; // four rounds into the second, with a nonce of 0
    };
    Array<Version, kRolledVersions> versions;
    Array<u32, 3> tail; // the second block's words before the nonce
};

template <class Word> ADIT_INLINE sha256::Block<Word> secondBlock(const PreparedHeader& header, Word nonceWord) {
    sha256::Block<Word> block = sha256::padding<Word>(80);
    ADIT_UNROLL
    for (u32 i = 0; i < 3; ++i) {
        block[i] = splat<Word>(header.tail[i]);
    }
    block[3] = nonceWord;
    return block;
}

ADIT_INLINE u32 timeOf(const PreparedHeader& header) {
    return swapBytes32(header.tail[1]);
}

// The words of the second block that depend on the nonce, a bit for each.
constexpr u32 kNonceWords = 1U << 3;

template <class Word>
ADIT_INLINE sha256::State<Word> afterFourRounds(const PreparedHeader::Version& version, Word nonceWord) {
    sha256::State<Word> state = splatAll<Word>(version.fourRounds);
    state[0] += nonceWord;
    state[4] += nonceWord;
    return state;
}

// Calls visit(version index, SHA-256 of the header) for one nonce under each version.
template <class Ops, u32 Versions, class Word, class Visit>
ADIT_INLINE void hashHeader(const PreparedHeader& header, Word nonce, Visit visit) {
    const Word nonceWord = Ops::swapBytes(nonce);
    const auto finish = [&](u32 version, auto& inputs) ADIT_INLINE_LAMBDA {
        const auto state = sha256::rounds<Ops, 4, 64>(afterFourRounds(header.versions[version], nonceWord), inputs);
        visit(version, sha256::feedForward(state, splatAll<Word>(header.versions[version].midstate)));
    };
    sha256::Schedule<Ops, kNonceWords, Word> schedule{secondBlock(header, nonceWord)};
    if constexpr (Versions == 1) {
        finish(0, schedule);
    } else {
        sha256::StoredSchedule<decltype(schedule), Word> stored(schedule);
        ADIT_NO_UNROLL
        for (u32 version = 0; version < Versions; ++version) {
            finish(version, stored);
        }
    }
}

// The digest as a number's big-endian words: Bitcoin reads its bytes as a little-endian number.
template <class Ops, class Word> ADIT_INLINE Array<Word, 8> asNumber(const sha256::State<Word>& digest) {
    Array<Word, 8> words{};
    ADIT_UNROLL
    for (u32 i = 0; i < 8; ++i) {
        words[i] = Ops::swapBytes(digest[7 - i]);
    }
    return words;
}

} // namespace adit::bitcoin
