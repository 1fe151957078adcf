#pragma once

#include "engine/pow/bitcoin/sha256.h"
#include "engine/pow/vector_ops.h"

namespace adit::sha256d::tandem {

using Words = Array<Vector32, 64>;

// Words that are loaded at each use. Given 16 registers, the compiler would keep them there and spill the state, whose
// every load is waited for.
class WordsInMemory {
public:
    ADIT_INLINE explicit WordsInMemory(Words& words) : words_(&words) {}

    ADIT_INLINE Words& operator*() {
        Words* words = words_;
        asm volatile("" : "+r"(words));
        words_ = words;
        return *words;
    }

private:
    Words* words_;
};

// A message schedule whose words can be computed ahead of their rounds. Only those that vary are stored.
template <u32 VaryingMessage> class Schedule {
public:
    ADIT_INLINE Schedule(const sha256::Block<u32>& fixed, Words& varying) : fixed_(fixed), varying_(varying) {}

    ADIT_INLINE void put(u32 index, Vector32 word) { (*varying_)[index] = word; }

    // The round's word plus its constant. A word past the message's must have been expanded.
    template <u32 Round> ADIT_INLINE Vector32 input() { return word<Round>(*varying_) + sha256::roundConstant(Round); }

    // Computes the round's word, and returns its input.
    template <u32 Round> ADIT_INLINE Vector32 expand() {
        if constexpr (Round < 16) {
            return input<Round>();
        } else {
            Words& words = *varying_;
            words[Round] = derived<Round>(words);
            return words[Round] + sha256::roundConstant(Round);
        }
    }

private:
    static constexpr bool varies(u32 index) { return (sha256::varyingWords(VaryingMessage) >> index & 1) != 0; }

    template <u32 Index> [[nodiscard]] ADIT_INLINE Vector32 word(const Words& words) const {
        if constexpr (varies(Index)) {
            return words[Index];
        } else if constexpr (Index < 16) {
            return splat<Vector32>(fixed_[Index]);
        } else {
            return derived<Index>(words);
        }
    }

    // Loaded once, for its three shifts.
    template <u32 Index> [[nodiscard]] ADIT_INLINE Vector32 loaded(const Words& words) const {
        Vector32 value = word<Index>(words);
        if constexpr (varies(Index)) {
            asm("" : "+v"(value));
        }
        return value;
    }

    template <u32 Index> [[nodiscard]] ADIT_INLINE Vector32 derived(const Words& words) const {
        const Widened<Vector32> next = sha256::scheduleWord<VectorOps>(
            word<Index - 16>(words), {loaded<Index - 15>(words)}, word<Index - 7>(words), {loaded<Index - 2>(words)});
        return next.low;
    }

    sha256::Block<u32> fixed_;
    WordsInMemory varying_;
};

} // namespace adit::sha256d::tandem
