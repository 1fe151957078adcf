#pragma once

#include "engine/pow/portable.h"

namespace adit::blake2b {

template <class Word> using State = Array<Word, 8>;
template <class Word> using Block = Array<Word, 16>;

constexpr u32 kBlockBytes = 128;

// One of the four steps of a mix, the quarter-round of BLAKE2b and of Argon2. They differ in how they add.
template <class Ops, class Word, class Add>
ADIT_INLINE void mixStep(u32 step, Word& a, Word& b, Word& c, Word& d, Add add) {
    if (step % 2 == 0) {
        a = add(a, b);
        d = Ops::rotateRight64(d ^ a, step == 0 ? 32 : 16);
    } else {
        c = add(c, d);
        b = Ops::rotateRight64(b ^ c, step == 1 ? 24 : 63);
    }
}

ADIT_INLINE constexpr State<u64> initialState() {
    return {0x6a09e667f3bcc908, 0xbb67ae8584caa73b, 0x3c6ef372fe94f82b, 0xa54ff53a5f1d36f1,
            0x510e527fade682d1, 0x9b05688c2b3e6c1f, 0x1f83d9abfb41bd6b, 0x5be0cd19137e2179};
}

// Which message word a round reads at each position: one hex digit each, first position first.
ADIT_INLINE constexpr u32 messageIndex(u32 round, u32 position) {
    constexpr Array<u64, 10> kOrders{0x0123456789abcdef, 0xea489fd61c02b753, 0xb8c052fdae367194, 0x7931dcbe265a40f8,
                                     0x905724afe1bc683d, 0x2c6a0b834d75fe19, 0xc51fed4a0763928b, 0xdb7ec13950f4862a,
                                     0x6fe9b308c2d714a5, 0xa2847615fb9e3cd0};
    return kOrders[round % 10] >> (60 - 4 * position) & 15;
}

template <class Ops, class Word>
ADIT_INLINE State<Word> compress(State<Word> state, const Block<Word>& message, u64 bytesSoFar, bool last) {
    constexpr State<u64> kInitial = initialState();
    Block<Word> v{};
    ADIT_UNROLL
    for (u32 i = 0; i < 8; ++i) {
        v[i] = state[i];
        v[8 + i] = splat<Word>(kInitial[i]);
    }
    v[12] ^= bytesSoFar;
    v[14] ^= last ? ~u64{0} : 0;
    ADIT_UNROLL
    for (u32 round = 0; round < 12; ++round) {
        ADIT_UNROLL
        for (u32 g = 0; g < 8; ++g) {
            const u32 diagonal = g / 4;
            ADIT_UNROLL
            for (u32 step = 0; step < 4; ++step) {
                mixStep<Ops>(step, v[g % 4], v[4 + (g + diagonal) % 4], v[8 + (g + 2 * diagonal) % 4],
                             v[12 + (g + 3 * diagonal) % 4], [&](Word x, Word y) ADIT_INLINE_LAMBDA {
                                 return step % 2 == 1 ? x + y : x + message[messageIndex(round, 2 * g + step / 2)] + y;
                             });
            }
        }
    }
    ADIT_UNROLL
    for (u32 i = 0; i < 8; ++i) {
        state[i] ^= v[i] ^ v[8 + i];
    }
    return state;
}

// Everything about a header that does not depend on the nonce.
struct alignas(16) PreparedHeader {
    State<u64> midstate; // after the header's whole blocks
    Block<u64> tail;     // the rest, padded with zeros
    u32 bytes;
};

// BLAKE2b-512 of the header and a little-endian nonce. A constant `headerBytes` folds the padding away.
template <class Ops, class Word>
ADIT_INLINE State<Word> hashHeader(const PreparedHeader& header, u32 headerBytes, Word nonce) {
    const u32 tailBytes = headerBytes % kBlockBytes;
    const u32 nonceWord = tailBytes / 8;
    const u32 shift = tailBytes % 8 * 8;
    const u32 blocks = tailBytes + 8 > kBlockBytes ? 2 : 1;
    State<Word> state = splatAll<Word>(header.midstate);
    for (u32 block = 0; block < blocks; ++block) {
        Block<Word> message{};
        ADIT_UNROLL
        for (u32 i = 0; i < 16; ++i) {
            const u32 word = 16 * block + i;
            message[i] = splat<Word>(8 * word < tailBytes ? header.tail[i] : 0);
            if (word == nonceWord) {
                message[i] |= nonce << shift;
            } else if (word == nonceWord + 1 && shift != 0) {
                message[i] = nonce >> (64 - shift);
            }
        }
        const bool last = block + 1 == blocks;
        state = compress<Ops>(state, message, last ? headerBytes + 8 : headerBytes - tailBytes + kBlockBytes, last);
    }
    return state;
}

} // namespace adit::blake2b
