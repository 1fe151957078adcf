#pragma once

#include "engine/base/numbers.h"

#include <QJsonObject>
#include <QString>

#include <optional>

namespace adit {

// One of the two parts into which a device's SMs or threads are divided while it mines two coins.
struct DevicePart {
    u32 split = 0;     // the size of the first part
    bool rest = false; // whether this is the other

    [[nodiscard]] u32 of(u32 processors) const { return rest ? processors - std::min(split, processors) : split; }
    bool operator==(const DevicePart&) const = default;
};

// How a device runs an algorithm. An empty value is Auto.
struct Tuning {
    std::optional<u64> batch{}; // a launch's hashes or, for Argon2id, its blocks a lane
    std::optional<u32> registerCap{};
    std::optional<u32> lanes{};
    std::optional<double> vramGiB{};
    std::optional<u32> cpuThreads{};
    std::optional<u32> blockThreads{};
    std::optional<u32> launchMs{};     // what an automatic batch is sized for
    std::optional<double> stageSkew{}; // Argon2id plans as if second-half blocks took this much longer than measured
    std::optional<double> ramGiB{};
    std::optional<u32> division{}; // the SMs or threads that Argon2id gets beside another coin
    std::optional<u32> powerWatts{};
    std::optional<u32> lockedMHz{};

    // A kernel's variants, each 0 or 1.
    std::optional<u32> doubles{};      // SHA-256's schedule shifts by multiplying doubles
    std::optional<u32> multiplyAdds{}; // SHA-256 adds by multiply-adds; always so with doubles
    std::optional<u32> overlap{};      // qhash ends one hash among the next one's qubits

    std::optional<DevicePart> part{}; // from the device's supervisor, and never saved

    bool operator==(const Tuning&) const = default;

    // Takes from `fallback` what is Auto here.
    [[nodiscard]] Tuning over(const Tuning& fallback) const;

    // Only what decides a kernel's code.
    [[nodiscard]] Tuning ofKernel() const {
        return {.registerCap = registerCap, .doubles = doubles, .multiplyAdds = multiplyAdds, .overlap = overlap};
    }

    // By the names in files and on the command line. Throws an InputError for an unknown name or a value out of range.
    void set(const QString& name, const QString& valueOrAuto);

    [[nodiscard]] QJsonObject toJson() const;
};

constexpr Limits kBatchLimits{32, 0x1p32};
constexpr Limits kRegisterCapLimits{24, 255};
constexpr Limits kLaneLimits{1, 1 << 20};
constexpr Limits kVramLimits{0.1, 1024};
constexpr Limits kCpuThreadLimits{1, 1024};
constexpr Limits kPowerLimits{10, 2000};
constexpr Limits kClockLimits{200, 10'000};

} // namespace adit
