#pragma once

#include "engine/pow/portable.h"

#ifndef ADIT_DOUBLES
#define ADIT_DOUBLES 0
#define ADIT_ASIDE 1
#endif

// Not const, so that the compiler cannot turn a multiplication by it back into an addition.
__constant__ adit::u32 runTimeOne = 1;
__constant__ adit::u32 runTimeZero = 0;

namespace adit {

constexpr u32 kWarp = 32;
constexpr u32 kWholeWarp = ~0U;

struct GpuOps {
    ADIT_INLINE static u32 low(u64 x) { return static_cast<u32>(x); }
    ADIT_INLINE static u32 high(u64 x) { return static_cast<u32>(x >> 32); }
    ADIT_INLINE static u64 join(u32 low, u32 high) {
        u64 x;
        asm("mov.b64 %0, {%1, %2};" : "=l"(x) : "r"(low), "r"(high));
        return x;
    }

    // Shifts and logic saturate the integer ALU, while the multiply-add pipe beside it idles.
    ADIT_INLINE static u32 addAside(u32 a, u32 b) {
        if (!ADIT_ASIDE) {
            return a + b;
        }
        u32 sum;
        asm("mad.lo.u32 %0, %1, %2, %3;" : "=r"(sum) : "r"(a), "r"(runTimeOne), "r"(b));
        return sum;
    }

    // x, but not before `other` is ready. The compiler keeps to no order of instructions but what depends on what.
    ADIT_INLINE static u32 after(u32 other, u32 x) { return other * runTimeZero + x; }

    // Nesting the rotations leaves one outermost, which fuses with the addition that follows.
    ADIT_INLINE static u32 xorOfRotations(u32 x, int first, int second, int third) {
        return rotateRight32(x ^ rotateRight32(x, second - first) ^ rotateRight32(x, third - first), first);
    }

    // Where doubles run at full rate, their pipe takes shifts off the ALU. A word with a high half of 0 is a denormal,
    // and a product that is rounded down drops the bits that a shift would.
    ADIT_INLINE static Widened<u32> xorOfShifts(Widened<u32> x, int first, int second, int shift, bool varies) {
        if (!ADIT_DOUBLES || !varies) {
            return PlainOps::xorOfShifts(x, first, second, shift, varies);
        }
        const Widened<u32> shifted = scaled(x, 1.0 / (1 << shift));
        return {rotatedAside(x, first) ^ rotatedAside(x, second) ^ shifted.low, shifted.high};
    }

    ADIT_INLINE static u32 majority(u32 a, u32 b, u32 c) { return PlainOps::majority(a, b, c); }
    ADIT_INLINE static u32 swapBytes(u32 x) { return __byte_perm(x, 0, 0x0123); }
    ADIT_INLINE static u32 packHalves(u32 a, u32 b) { return __byte_perm(a, b, 0x0145); }
    ADIT_INLINE static u32 multiplyHigh(u32 a, u32 b) { return __umulhi(a, b); }

    // NVRTC 12.0 lacks __dp4a.
    ADIT_INLINE static u32 dotProductOfBytes(u32 a, u32 b) {
        u32 sum;
        asm("dp4a.u32.u32 %0, %1, %2, 0;" : "=r"(sum) : "r"(a), "r"(b));
        return sum;
    }

    ADIT_INLINE static u64 rotateRight64(u64 x, int bits) {
        const u32 first = bits < 32 ? low(x) : high(x);
        const u32 second = bits < 32 ? high(x) : low(x);
        return bits == 32 ? join(first, second)
                          : join(__funnelshift_r(first, second, bits), __funnelshift_r(second, first, bits));
    }

    // Written as x + low(y) * (2 low(x) + 1) + the high half of y. A lane is one long dependency chain in which x is
    // ready before y, so this leaves a single multiply-add waiting for y.
    ADIT_INLINE static u64 multiplyAdd(u64 x, u64 y) {
        u32 sumLow;
        u32 sumHigh;
        // A register of its own keeps %0 off the inputs, since NVRTC 12.0 does not know "=&r".
        asm("{.reg .u32 low; mad.lo.cc.u32 low, %2, %3, %4; madc.hi.u32 %1, %2, %3, %5; mov.u32 %0, low;}"
            : "=r"(sumLow), "=r"(sumHigh)
            : "r"(2 * low(x) + 1), "r"(low(y)), "r"(low(x)), "r"(high(x)));
        return join(sumLow, sumHigh + ((low(x) >> 31) * low(y) + high(y)));
    }

private:
    ADIT_INLINE static Widened<u32> scaled(Widened<u32> x, double factor) {
        Widened<u32> product;
        asm("{.reg .f64 x; mov.b64 x, {%2, %3}; mul.rz.f64 x, x, %4; mov.b64 {%0, %1}, x;}"
            : "=r"(product.low), "=r"(product.high)
            : "r"(x.low), "r"(x.high), "d"(factor));
        return product;
    }

    // The product is x shifted both ways at once. It must fit a double's 53 bits.
    ADIT_INLINE static u32 rotatedAside(Widened<u32> x, int bits) {
        return 64 - bits > 53 ? rotateRight32(x.low, bits) : scaled(x, (1 + 0x1p32) / (1 << bits)).low;
    }
};

ADIT_INLINE u64 nanoseconds() {
    u64 now;
    asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(now));
    return now;
}

} // namespace adit
