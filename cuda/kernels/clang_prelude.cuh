#pragma once

// What NVRTC has built in, for clang with no Toolkit. Only what the kernels use is here.

#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
#define __forceinline__ __inline__ __attribute__((always_inline))

#include <__clang_cuda_builtin_vars.h>

#define ADIT_BUILTIN static __device__ __forceinline__

// Not structs, whose members clang would load one by one.
using float4 = float __attribute__((ext_vector_type(4)));
using ulonglong2 = unsigned long long __attribute__((ext_vector_type(2)));

ADIT_BUILTIN unsigned min(unsigned a, unsigned b) {
    return a < b ? a : b;
}

ADIT_BUILTIN unsigned __byte_perm(unsigned a, unsigned b, unsigned selector) {
    return __nvvm_prmt(a, b, selector);
}

ADIT_BUILTIN unsigned __umulhi(unsigned a, unsigned b) {
    return __nvvm_mulhi_ui(a, b);
}

ADIT_BUILTIN unsigned __funnelshift_r(unsigned low, unsigned high, unsigned bits) {
    unsigned shifted;
    asm("shf.r.wrap.b32 %0, %1, %2, %3;" : "=r"(shifted) : "r"(low), "r"(high), "r"(bits));
    return shifted;
}

ADIT_BUILTIN float __fmaf_rn(float a, float b, float c) {
    return __builtin_fmaf(a, b, c);
}

ADIT_BUILTIN unsigned __float_as_uint(float x) {
    return __builtin_bit_cast(unsigned, x);
}

ADIT_BUILTIN float __uint_as_float(unsigned x) {
    return __builtin_bit_cast(float, x);
}

ADIT_BUILTIN unsigned atomicAdd(unsigned* word, unsigned value) {
    return __atomic_fetch_add(word, value, __ATOMIC_RELAXED);
}

ADIT_BUILTIN unsigned atomicOr(unsigned* word, unsigned value) {
    return __atomic_fetch_or(word, value, __ATOMIC_RELAXED);
}

ADIT_BUILTIN unsigned atomicMin(unsigned* word, unsigned value) {
    return __atomic_fetch_min(word, value, __ATOMIC_RELAXED);
}

ADIT_BUILTIN unsigned __shfl_sync(unsigned mask, unsigned value, unsigned lane, unsigned width = 32) {
    return __nvvm_shfl_sync_idx_i32(mask, value, lane, (32 - width) << 8 | 31);
}

ADIT_BUILTIN unsigned long long __shfl_sync(unsigned mask, unsigned long long value, unsigned lane, unsigned width) {
    unsigned low;
    unsigned high;
    asm("mov.b64 {%0, %1}, %2;" : "=r"(low), "=r"(high) : "l"(value));
    high = __shfl_sync(mask, high, lane, width);
    low = __shfl_sync(mask, low, lane, width);
    asm("mov.b64 %0, {%1, %2};" : "=l"(value) : "r"(low), "r"(high));
    return value;
}

ADIT_BUILTIN unsigned __ballot_sync(unsigned mask, bool vote) {
    return __nvvm_vote_ballot_sync(mask, vote);
}

ADIT_BUILTIN void __syncwarp() {
    __nvvm_bar_warp_sync(~0U);
}

ADIT_BUILTIN bool __syncthreads_or(bool vote) {
    return __nvvm_bar0_or(vote);
}

ADIT_BUILTIN __attribute__((const)) bool __isGlobal(const void* address) {
    return __nvvm_isspacep_global(address);
}

ADIT_BUILTIN unsigned long long __cvta_generic_to_shared(const void* address) {
    return reinterpret_cast<unsigned long long>((const __attribute__((address_space(3))) void*)address);
}
