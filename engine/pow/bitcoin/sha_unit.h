#pragma once

// SHA-256 on x86's SHA instructions, for vector_*.cpp files that are compiled with them.
//
// They take a state in two 128-bit registers, and cost a hundred times as much while any wider register is in use. So
// the functions here use no wider ones, are not inlined, and exchange a batch of messages with the rest through memory.

#include "engine/pow/bitcoin/header_hash.h"
#include "engine/pow/vector_ops.h"

namespace adit::sha_unit {

using Words = u32 __attribute__((vector_size(16)));
using Message = Array<Words, 4>;

constexpr u32 kBatchHashes = 128;
struct alignas(64) Batch : Array<Message, kBatchHashes> {};
using LeadingWords = Array<u32, kBatchHashes>;

// Each instruction waits for the one before, so several hashes take turns.
constexpr u32 kWays = 4;
template <class T> using Ways = Array<T, kWays>;

struct State {
    Words feba;
    Words hgdc;

    ADIT_INLINE static State of(const sha256::State<u32>& s) {
        return {Words{s[5], s[4], s[1], s[0]}, Words{s[7], s[6], s[3], s[2]}};
    }
    ADIT_INLINE State operator+(const State& other) const { return {feba + other.feba, hgdc + other.hgdc}; }
};

ADIT_INLINE Message messageOf(const sha256::Block<u32>& block) {
    return __builtin_bit_cast(Message, block);
}

ADIT_INLINE Words nextWords(const Message& window, u32 quad) {
    const auto back = [&](u32 quads) ADIT_INLINE_LAMBDA { return __m128i(window[(quad - quads) % 4]); };
    const Words sum = Words(_mm_sha256msg1_epu32(back(4), back(3))) + Words(_mm_alignr_epi8(back(1), back(2), 4));
    return Words(_mm_sha256msg2_epu32(__m128i(sum), back(1)));
}

ADIT_INLINE void twoRounds(State& state, Words inputs) {
    state = {Words(_mm_sha256rnds2_epu32(__m128i(state.hgdc), __m128i(state.feba), __m128i(inputs))), state.feba};
}

// The rounds from 4 * FirstQuad on. Fewer messages than states are shared among them.
template <u32 FirstQuad, u32 Messages> ADIT_INLINE void rounds(Ways<State>& states, Array<Message, Messages> windows) {
    ADIT_UNROLL
    for (u32 quad = FirstQuad; quad < 16; ++quad) {
        const Words constants{sha256::roundConstant(4 * quad), sha256::roundConstant(4 * quad + 1),
                              sha256::roundConstant(4 * quad + 2), sha256::roundConstant(4 * quad + 3)};
        ADIT_UNROLL
        for (u32 way = 0; way < kWays; ++way) {
            Message& window = windows[way % Messages];
            if (quad >= 4 && way < Messages) {
                window[quad % 4] = nextWords(window, quad);
            }
            const Words inputs = window[quad % 4] + constants;
            twoRounds(states[way], inputs);
            twoRounds(states[way], __builtin_shufflevector(inputs, inputs, 2, 3, 2, 3));
        }
    }
}

// Puts the SHA-256 of a header in the first half of each message: for nonce n under version v, at n * Versions + v.
template <u32 Versions>
[[gnu::noinline]] void hashHeaders(const bitcoin::PreparedHeader& header, u32 firstNonce, Batch& batch) {
    constexpr u32 kMessages = Versions == 1 ? kWays : 1;
    const Message second = messageOf(bitcoin::secondBlock(header, 0U));
    for (u32 first = 0; first < kBatchHashes; first += kWays) {
        Array<Message, kMessages> messages{};
        Ways<State> states{};
        ADIT_UNROLL
        for (u32 way = 0; way < kWays; ++way) {
            const u32 nonceWord = __builtin_bswap32(firstNonce + (first + way) / Versions);
            messages[way % kMessages] = second;
            messages[way % kMessages][0][3] = nonceWord;
            states[way] = State::of(header.versions[(first + way) % Versions].fourRounds);
            states[way].feba += Words{0, nonceWord, 0, nonceWord};
        }
        rounds<1>(states, messages);
        ADIT_UNROLL
        for (u32 way = 0; way < kWays; ++way) {
            const State digest = states[way] + State::of(header.versions[(first + way) % Versions].midstate);
            batch[first + way][0] = __builtin_shufflevector(digest.feba, digest.hgdc, 3, 2, 7, 6);
            batch[first + way][1] = __builtin_shufflevector(digest.feba, digest.hgdc, 1, 0, 5, 4);
        }
    }
}

// The leading word of each message's hash, as a number. A full message is followed by a block of padding.
template <bool Full> [[gnu::noinline]] void hashMessages(const Batch& batch, LeadingWords& leading) {
    const State initial = State::of(sha256::initialState());
    for (u32 first = 0; first < kBatchHashes; first += kWays) {
        Ways<Message> messages{};
        Ways<State> starts{};
        ADIT_UNROLL
        for (u32 way = 0; way < kWays; ++way) {
            messages[way] = batch[first + way];
            starts[way] = initial;
        }
        Ways<State> states = starts;
        rounds<0>(states, messages);
        if constexpr (Full) {
            ADIT_UNROLL
            for (u32 way = 0; way < kWays; ++way) {
                starts[way] = states[way] = states[way] + initial;
            }
            rounds<0>(states, Array<Message, 1>{messageOf(sha256::padding<u32>(64))});
        }
        ADIT_UNROLL
        for (u32 way = 0; way < kWays; ++way) {
            leading[first + way] = __builtin_bswap32((states[way] + starts[way]).hgdc[0]);
        }
    }
}

template <u32 Versions, bool Full, class Extend>
ADIT_INLINE void sweepVersions(const Scan& scan, Batch& batch, Extend extend) {
    const auto& header = *static_cast<const bitcoin::PreparedHeader*>(scan.preparedHeader);
    LeadingWords leading{};
    for (u32 offset = 0; offset < scan.count; offset += kBatchHashes / Versions) {
        hashHeaders<Versions>(header, static_cast<u32>(scan.firstNonce) + offset, batch);
        extend(batch);
        hashMessages<Full>(batch, leading);
        for (u32 i = 0; i < kBatchHashes; ++i) {
            if (leading[i] <= scan.leadingTarget && offset + i / Versions < scan.count) [[unlikely]] {
                scan.report(scan.context, offset + i / Versions, i % Versions, leading[i]);
            }
        }
    }
}

// For algorithms whose hash is the SHA-256 of `MessageBytes` that start with the header's SHA-256. `extend` writes the
// rest of those bytes into a batch.
template <u32 MessageBytes, class Extend> ADIT_INLINE void sweep(const Scan& scan, Extend extend) {
    constexpr bool kFull = MessageBytes == sizeof(Message);
    Batch batch{};
    for (Message& message : batch.items) {
        message = messageOf(sha256::padding<u32>(MessageBytes));
    }
    if (scan.rolled) {
        sweepVersions<bitcoin::kRolledVersions, kFull>(scan, batch, extend);
    } else {
        sweepVersions<1, kFull>(scan, batch, extend);
    }
}

} // namespace adit::sha_unit
