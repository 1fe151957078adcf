#pragma once

#include "engine/pow/portable.h"

namespace adit::sha256 {

template <class Word> using State = Array<Word, 8>;
template <class Word> using Block = Array<Word, 16>;

// The last block of a message of this length, with zeros where its last words go.
template <class Word> ADIT_INLINE Block<Word> padding(u32 messageBytes) {
    Block<Word> block{};
    block[messageBytes % 64 / 4] = splat<Word>(0x80000000U);
    block[15] = splat<Word>(8 * messageBytes);
    return block;
}

ADIT_INLINE constexpr State<u32> initialState() {
    return {0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a, 0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19};
}

ADIT_INLINE constexpr u32 roundConstant(u32 round) {
    constexpr Array<u32, 64> kConstants{
        0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5,
        0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3, 0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174,
        0xe49b69c1, 0xefbe4786, 0x0fc19dc6, 0x240ca1cc, 0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da,
        0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7, 0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967,
        0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13, 0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85,
        0xa2bfe8a1, 0xa81a664b, 0xc24b8b70, 0xc76c51a3, 0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070,
        0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a, 0x5b9cca4f, 0x682e6ff3,
        0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208, 0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2};
    return kConstants[round];
}

// Which of the 64 schedule words depend on the nonce, given a bit for each of the 16 message words that does.
ADIT_INLINE constexpr u64 varyingWords(u64 mask) {
    for (u32 i = 16; i < 64; ++i) {
        mask |= ((mask >> (i - 16) | mask >> (i - 15) | mask >> (i - 7) | mask >> (i - 2)) & 1) << i;
    }
    return mask;
}

// Every other link of a chain of additions goes aside, which keeps the compiler from merging links into three-way
// additions on the busy pipe. Operands that are the same for every nonce are left to it, to fold or hoist.
template <class Ops, class Word> ADIT_INLINE Word addAsideIf(bool varies, Word a, Word b) {
    return varies ? Ops::addAside(a, b) : a + b;
}

// A schedule word, from those 16, 15, 7 and 2 before it. Bit 16 - n of `varying` is set if the one n before varies.
template <class Ops, class Word>
ADIT_INLINE Widened<Word> scheduleWord(Word w16, Widened<Word> w15, Word w7, Widened<Word> w2, u64 varying = 0) {
    constexpr u64 kOperands = 1 << 0 | 1 << 1 | 1 << 9 | 1 << 14;
    const Widened<Word> s0 = Ops::xorOfShifts(w15, 7, 18, 3, (varying & 1 << 1) != 0);
    const Widened<Word> s1 = Ops::xorOfShifts(w2, 17, 19, 10, (varying & 1 << 14) != 0);
    return {s1.low + addAsideIf<Ops>((varying & kOperands) == kOperands, s0.low, w7 + w16), s1.high};
}

// Each round's message word plus its constant, computed as the rounds ask.
template <class Ops, u32 VaryingMessage, class Word> struct Schedule {
    static constexpr u64 kVarying = varyingWords(VaryingMessage);
    Block<Word> window;
    Block<u32> highs{};

    ADIT_INLINE Word next(u32 round) {
        if (round >= 16) {
            const Widened<Word> word = scheduleWord<Ops>(at(round - 16).low, at(round - 15), at(round - 7).low,
                                                         at(round - 2), kVarying >> (round - 16));
            window[round % 16] = word.low;
            highs[round % 16] = word.high;
        }
        return window[round % 16] + roundConstant(round);
    }

    [[nodiscard]] ADIT_INLINE Widened<Word> at(u32 index) const { return {window[index % 16], highs[index % 16]}; }
};

// A schedule computed once, for several states.
template <class Computed, class Word> struct StoredSchedule {
    static constexpr u64 kVarying = Computed::kVarying;
    Array<Word, 64> inputs{};

    ADIT_INLINE explicit StoredSchedule(Computed schedule) {
        ADIT_UNROLL
        for (u32 round = 0; round < 64; ++round) {
            inputs[round] = schedule.next(round);
        }
    }
    [[nodiscard]] ADIT_INLINE Word next(u32 round) const { return inputs[round]; }
};

template <class Ops, class Word>
ADIT_INLINE State<Word> oneRound(const State<Word>& s, Word input, bool stateVaries = true, bool inputVaries = true) {
    const Word a = s[0];
    const Word e = s[4];
    const Word choice = (e & s[5]) ^ (~e & s[6]);
    const Word majority = Ops::majority(a, s[1], s[2]);
    Word t = addAsideIf<Ops>(stateVaries && inputVaries, s[7], input);
    t = addAsideIf<Ops>(stateVaries, choice, t);
    t += Ops::xorOfRotations(e, 6, 11, 25);
    return {majority + t + Ops::xorOfRotations(a, 2, 13, 22), a, s[1], s[2], t + s[3], e, s[5], s[6]};
}

template <class Ops, u32 First, u32 End, class Word, class Inputs>
ADIT_INLINE State<Word> rounds(State<Word> state, Inputs& inputs) {
    ADIT_UNROLL
    for (u32 round = First; round < End; ++round) {
        state = oneRound<Ops>(state, inputs.next(round), round >= First + 4, (Inputs::kVarying >> round & 1) != 0);
    }
    return state;
}

template <class Word> ADIT_INLINE State<Word> feedForward(State<Word> state, const State<Word>& start) {
    ADIT_UNROLL
    for (u32 i = 0; i < 8; ++i) {
        state[i] += start[i];
    }
    return state;
}

// A caller that reads only the last word pays for 61 rounds: the compiler drops the rest.
template <class Ops, u32 VaryingMessage = 0xffff, class Word>
ADIT_INLINE State<Word> compress(const State<Word>& start, const Block<Word>& block) {
    Schedule<Ops, VaryingMessage, Word> schedule{block};
    return feedForward(rounds<Ops, 0, 64>(start, schedule), start);
}

} // namespace adit::sha256
