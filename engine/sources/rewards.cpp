#include "engine/sources/rewards.h"

#include <QDataStream>

#include <cmath>

namespace adit {
namespace {

template <class Number> u64 readNumber(QDataStream& in) {
    Number number = 0;
    in >> number;
    return number;
}

u64 readVarint(QDataStream& in) {
    const u64 first = readNumber<quint8>(in);
    return first < 0xfd    ? first
           : first == 0xfd ? readNumber<quint16>(in)
           : first == 0xfe ? readNumber<quint32>(in)
                           : readNumber<quint64>(in);
}

void skipScript(QDataStream& in) {
    const int length = static_cast<int>(std::min<u64>(readVarint(in), std::numeric_limits<int>::max()));
    if (in.skipRawData(length) != length) {
        in.setStatus(QDataStream::ReadPastEnd);
    }
}

} // namespace

std::optional<double> bitcoin::coinsPaidBy(const QByteArray& coinbase) {
    constexpr double kUnitsPerCoin = 1e8;
    constexpr double kAllCoins = 21e6;
    // After the version: one input, which spends nothing.
    const QByteArray noInput = '\x01' + QByteArray(32, 0) + QByteArray(4, '\xff');
    if (!coinbase.mid(4).startsWith(noInput)) {
        return std::nullopt;
    }
    QDataStream in(coinbase.mid(4 + noInput.size()));
    in.setByteOrder(QDataStream::LittleEndian);
    skipScript(in);
    readNumber<quint32>(in); // the sequence
    double coins = 0;
    for (u64 outputs = readVarint(in); outputs > 0 && in.status() == QDataStream::Ok; --outputs) {
        coins += static_cast<double>(readNumber<quint64>(in)) / kUnitsPerCoin;
        skipScript(in);
    }
    readNumber<quint32>(in); // the lock time
    return in.status() == QDataStream::Ok && coins > 0 && coins <= kAllCoins ? std::optional(coins) : std::nullopt;
}

double blocknet::rewardAt(u64 height) {
    constexpr u64 kBlocksPerMonth = 8640;
    constexpr u64 kMonthsOfDecay = 48;
    constexpr double kTail = 2;
    const u64 month = height / kBlocksPerMonth;
    return kTail + (month < kMonthsOfDecay ? 721.25093035 * std::exp(-static_cast<double>(month) / 16) : 0);
}

} // namespace adit
