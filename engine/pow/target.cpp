#include "engine/pow/target.h"

#include "engine/base/bytes.h"
#include "engine/base/error.h"
#include "engine/base/text.h"

#include <algorithm>
#include <cmath>

namespace adit {
namespace {

// `fraction` of 2^256, capped.
Uint256 fromFraction(long double fraction) {
    Uint256 number{};
    for (u8& byte : number) {
        fraction *= 256;
        byte = static_cast<u8>(std::min(fraction, 255.0L));
        fraction = std::min(fraction - byte, 1.0L);
    }
    return number;
}

} // namespace

Uint256 toUint256(const QByteArray& bigEndian) {
    Uint256 number{};
    std::ranges::copy(spanOf(bigEndian.left(number.size())), number.begin());
    return number;
}

u32 leadingWord(const Uint256& number) {
    return qFromBigEndian<u32>(number.data());
}

Uint256 targetForHashes(double hashes) {
    return fromFraction(1.0L / hashes);
}

double expectedHashes(const Uint256& target) {
    double value = 0;
    for (const u8 byte : target) {
        value = value * 256 + byte;
    }
    return 0x1p256 / (value + 1);
}

Uint256 stratumTarget(double difficulty) {
    return fromFraction(0xffff / 0x1p48L / difficulty);
}

Uint256 blocknetTarget(u64 difficulty) {
    Uint256 target{};
    unsigned __int128 remainder = 0;
    for (u8& byte : target) {
        remainder = remainder << 8 | 0xff;
        byte = static_cast<u8>(remainder / difficulty);
        remainder %= difficulty;
    }
    return target;
}

Uint256 targetFromBits(u32 bits) {
    const double fraction = std::ldexp(bits & 0x7fffff, 8 * (static_cast<int>(bits >> 24) - 3) - 256);
    if ((bits & 0x800000) != 0 || fraction >= 1 || fraction < 0x1p-256) {
        throw InputError(Text::tr("the bits %1 stand for no valid target").arg(toHexNumber(bits)));
    }
    return fromFraction(fraction);
}

} // namespace adit
