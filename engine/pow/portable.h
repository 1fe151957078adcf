#pragma once

// The vocabulary of arithmetic that the CPU and the GPU share. Kernels have no standard headers, so these files are
// freestanding. Every function is forced inline: the CPU compiles them once for each instruction set, and the linker
// must have no out-of-line copy to pick for the wrong one.

#ifdef __CUDACC_RTC__
#define ADIT_INLINE_LAMBDA
#else
#define ADIT_INLINE_LAMBDA __attribute__((always_inline))
#endif

#ifdef __CUDA_ARCH__
#define ADIT_INLINE __device__ __forceinline__
#define ADIT_UNROLL _Pragma("unroll")
#define ADIT_NO_UNROLL _Pragma("unroll 1")
#else
#include "engine/base/integers.h"
#define ADIT_INLINE [[gnu::always_inline]] inline
#define ADIT_UNROLL _Pragma("GCC unroll 128")
#define ADIT_NO_UNROLL _Pragma("GCC unroll 1")
#endif

namespace adit {

#ifdef __CUDA_ARCH__
using u8 = unsigned char;
using u16 = unsigned short;
using u32 = unsigned int;
using u64 = unsigned long long;
#endif

template <class T, u32 Size> struct Array {
    T items[Size]; // NOLINT(modernize-avoid-c-arrays): this is the freestanding std::array.

    ADIT_INLINE constexpr T& operator[](u32 index) { return items[index]; }
    ADIT_INLINE constexpr const T& operator[](u32 index) const { return items[index]; }
};

// A word type is one integer on the GPU and a vector of them on the CPU.
template <class Word, class Value> ADIT_INLINE Word splat(Value value) {
    return Word{} + value;
}

template <class Word, class Value, u32 Size> ADIT_INLINE Array<Word, Size> splatAll(const Array<Value, Size>& values) {
    Array<Word, Size> words{};
    ADIT_UNROLL
    for (u32 i = 0; i < Size; ++i) {
        words[i] = splat<Word>(values[i]);
    }
    return words;
}

template <class Word> ADIT_INLINE Word rotateRight32(Word x, int bits) {
    return x >> bits | x << (32 - bits);
}

template <class Word> ADIT_INLINE Word swapBytes32(Word x) {
    return (rotateRight32(x, 8) & 0xff00ff00U) | (rotateRight32(x, 24) & 0x00ff00ffU);
}

// A word with a high half, which is always 0. A platform that shifts words as 64-bit numbers gets it from one result
// for the next operand, and need not clear a register each time.
template <class Word> struct Widened {
    Word low;
    u32 high = 0;
};

// Operations that a platform does better with instructions of its own. It passes a struct that hides these.
struct PlainOps {
    // An addition that should run on another pipe than shifts and logic do, where there is one.
    template <class Word> ADIT_INLINE static Word addAside(Word a, Word b) { return a + b; }

    template <class Word> ADIT_INLINE static Word majority(Word a, Word b, Word c) {
        return (a & b) ^ (a & c) ^ (b & c);
    }

    template <class Word> ADIT_INLINE static Word xorOfRotations(Word x, int first, int second, int third) {
        return rotateRight32(x, first) ^ rotateRight32(x, second) ^ rotateRight32(x, third);
    }

    // Two rotations and a shift. An x that does not vary from nonce to nonce is left to the compiler.
    template <class Word>
    ADIT_INLINE static Widened<Word> xorOfShifts(Widened<Word> x, int first, int second, int shift, bool /*varies*/) {
        return {rotateRight32(x.low, first) ^ rotateRight32(x.low, second) ^ x.low >> shift};
    }

    template <class Word> ADIT_INLINE static Word swapBytes(Word x) { return swapBytes32(x); }

    template <class Word> ADIT_INLINE static Word rotateRight64(Word x, int bits) {
        return x >> bits | x << (64 - bits);
    }

    // The low halves of a and b, each little-endian, as one big-endian word.
    template <class Word> ADIT_INLINE static Word packHalves(Word a, Word b) {
        return swapBytes32((a & 0xffffU) | b << 16);
    }

    ADIT_INLINE static u32 multiplyHigh(u32 a, u32 b) { return static_cast<u32>(u64{a} * b >> 32); }

    // Argon2's addition: x + y + 2 * low(x) * low(y).
    template <class Word> ADIT_INLINE static Word multiplyAdd(Word x, Word y) {
        return x + y + 2 * (x & 0xffffffffU) * (y & 0xffffffffU);
    }
};

} // namespace adit
