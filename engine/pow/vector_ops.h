#pragma once

// For vector_*.cpp files only. The build defines ADIT_SET as the InstructionSet that it is compiling for.

#include "engine/pow/instruction_set.h"
#include "engine/pow/scan.h"

#include <cstddef>
#include <utility>

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace adit {
// A namespace for each set keeps the linker from mixing their code.
inline namespace ADIT_SET {

constexpr InstructionSet kThisSet = InstructionSet::ADIT_SET;
constexpr u32 kVectorBytes = kThisSet >= InstructionSet::Avx512 ? 64 : kThisSet == InstructionSet::Portable ? 16 : 32;

using Vector8 = u8 __attribute__((vector_size(kVectorBytes)));
using Vector32 = u32 __attribute__((vector_size(kVectorBytes)));
using Vector64 = u64 __attribute__((vector_size(kVectorBytes)));
using VectorFloat = float __attribute__((vector_size(kVectorBytes)));

template <class Vector> constexpr u32 kWidth = kVectorBytes / sizeof(Vector{}[0]);

// Lane i of the result is lane Pick(i) of a and b laid end to end.
template <auto Pick, class Vector> ADIT_INLINE Vector shuffle(Vector a, Vector b) {
    return [&]<u32... Lane>(std::integer_sequence<u32, Lane...>) ADIT_INLINE_LAMBDA {
        return __builtin_shufflevector(a, b, Pick(Lane)...);
    }
    (std::make_integer_sequence<u32, kWidth<Vector>>{});
}

// With fewer rows than lanes, each square is transposed by itself.
template <u32 Span = 1, class Vector, u32 Rows> ADIT_INLINE void transpose(Array<Vector, Rows>& rows) {
    constexpr u32 kLanes = kWidth<Vector>;
    if constexpr (Span < Rows) {
        ADIT_UNROLL
        for (u32 i = 0; i < Rows; ++i) {
            if ((i & Span) == 0) {
                const Vector a = rows[i];
                const Vector b = rows[i + Span];
                rows[i] = shuffle<[](u32 lane) { return (lane & Span) != 0 ? kLanes + lane - Span : lane; }>(a, b);
                rows[i + Span] = shuffle<[](u32 lane) { return lane + ((lane & Span) != 0 ? kLanes : Span); }>(a, b);
            }
        }
        transpose<2 * Span>(rows);
    }
}

template <class Vector> ADIT_INLINE Vector laneNumbers() {
    Vector numbers{};
    for (u32 lane = 0; lane < kWidth<Vector>; ++lane) {
        numbers[lane] = lane;
    }
    return numbers;
}

template <class Vector> ADIT_INLINE bool anyLaneAtMost(Vector values, u32 limit) {
    const auto words = __builtin_bit_cast(Vector64, values <= limit);
    u64 any = 0;
    for (u32 lane = 0; lane < kWidth<Vector64>; ++lane) {
        any |= words[lane];
    }
    return any != 0;
}

#ifdef __AVX512F__
ADIT_INLINE bool anyLaneAtMost(Vector32 values, u32 limit) {
    return _mm512_cmple_epu32_mask(__m512i(values), __m512i(splat<Vector32>(limit))) != 0;
}
#endif

// Reports the lanes of `leading` that meet the scan's target. Lane i holds the nonce at offset + i.
template <class Vector> ADIT_INLINE void reportHits(const Scan& scan, u32 offset, u32 version, Vector leading) {
    if (anyLaneAtMost(leading, scan.leadingTarget)) [[unlikely]] {
        for (u32 lane = 0; lane < kWidth<Vector> && offset + lane < scan.count; ++lane) {
            if (leading[lane] <= scan.leadingTarget) {
                scan.report(scan.context, offset + lane, version, static_cast<u32>(leading[lane]));
            }
        }
    }
}

// Compilers do not find these instructions by themselves.
struct VectorOps : PlainOps {
#ifdef __AVX2__
    ADIT_INLINE static Vector32 swapBytes(Vector32 x) {
        return shuffleBytes<[](u32 i) { return i ^ 3; }>(x);
    }
    ADIT_INLINE static Vector32 packHalves(Vector32 a, Vector32 b) {
        return swapBytes((a & 0xffffU) | b << 16);
    }
#endif

#ifdef __AVX512F__
    ADIT_INLINE static Vector32 majority(Vector32 a, Vector32 b, Vector32 c) {
        return Vector32(_mm512_ternarylogic_epi32(__m512i(c), __m512i(b), __m512i(a), 0xe8));
    }
#elif defined(__AVX2__)
    // AVX2 has no rotation, but it moves whole bytes in one instruction.
    ADIT_INLINE static Vector64 rotateRight64(Vector64 x, int bits) {
        return bits == 32   ? shuffleBytes<[](u32 i) { return i / 8 * 8 + (i + 4) % 8; }>(x)
               : bits == 24 ? shuffleBytes<[](u32 i) { return i / 8 * 8 + (i + 3) % 8; }>(x)
               : bits == 16 ? shuffleBytes<[](u32 i) { return i / 8 * 8 + (i + 2) % 8; }>(x)
               : bits == 63 ? (x + x) ^ x >> 63
                            : PlainOps::rotateRight64(x, bits);
    }
#endif

#ifdef __x86_64__
    ADIT_INLINE static Vector64 multiplyAdd(Vector64 x, Vector64 y) {
#if defined(__AVX512F__)
        const auto product = Vector64(_mm512_maskz_mul_epu32(0xff, __m512i(x), __m512i(y)));
#elif defined(__AVX2__)
        const auto product = Vector64(_mm256_mul_epu32(__m256i(x), __m256i(y)));
#else
        const auto product = Vector64(_mm_mul_epu32(__m128i(x), __m128i(y)));
#endif
        return x + y + product + product;
    }
#endif

    // Lane i of the result is lane Pick(i). For AVX2, compilers take an instruction that is slow on AMD's cores.
    template <auto Pick> ADIT_INLINE static Vector64 permute(Vector64 x) {
#if defined(__AVX2__) && !defined(__AVX512F__)
        if constexpr (Pick(0) == 2 && Pick(1) == 3 && Pick(2) == 0 && Pick(3) == 1) {
            return Vector64(_mm256_permute2x128_si256(__m256i(x), __m256i(x), 1));
        }
#endif
        return Vector64(shuffle<[](u32 i) { return 2 * Pick(i / 2) + i % 2; }>(Vector32(x), Vector32(x)));
    }

    // Makes the compiler finish x here, and keeps it from moving anything across.
    ADIT_INLINE static void pin([[maybe_unused]] Vector64& x) {
#ifdef __x86_64__
        asm volatile("" : "+v"(x));
#endif
    }

    // Writes past the cache, which saves reading the line first. Other threads see it only after finishStreaming().
    ADIT_INLINE static void stream(Vector64* to, Vector64 value) {
#if defined(__AVX512F__)
        _mm512_stream_si512(reinterpret_cast<__m512i*>(to), __m512i(value));
#elif defined(__AVX2__)
        _mm256_stream_si256(reinterpret_cast<__m256i*>(to), __m256i(value));
#else
        *to = value;
#endif
    }
    ADIT_INLINE static void finishStreaming() {
#ifdef __AVX2__
        _mm_sfence();
#endif
    }

    ADIT_INLINE static VectorFloat fma(VectorFloat a, VectorFloat b, VectorFloat c) {
#if defined(__AVX512F__)
        return _mm512_fmadd_ps(a, b, c);
#elif defined(__AVX2__)
        return _mm256_fmadd_ps(a, b, c);
#else
        return a * b + c;
#endif
    }

    // table[index % 16] in each lane.
    ADIT_INLINE static VectorFloat lookUp(const Array<float, 16>& table, Vector32 index) {
#if defined(__AVX512F__)
        return _mm512_maskz_permutexvar_ps(0xffff, __m512i(index), _mm512_loadu_ps(&table[0]));
#elif defined(__AVX2__)
        return _mm256_blendv_ps(_mm256_permutevar8x32_ps(_mm256_loadu_ps(&table[0]), __m256i(index)),
                                _mm256_permutevar8x32_ps(_mm256_loadu_ps(&table[8]), __m256i(index)),
                                __m256(index << 28));
#else
        return VectorFloat{table[index[0] % 16], table[index[1] % 16], table[index[2] % 16], table[index[3] % 16]};
#endif
    }

private:
    template <auto Pick, class Vector> ADIT_INLINE static Vector shuffleBytes(Vector x) {
        return Vector(shuffle<Pick>(Vector8(x), Vector8(x)));
    }
};

} // namespace ADIT_SET
} // namespace adit
