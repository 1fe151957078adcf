#pragma once

#include "engine/base/numbers.h"

#include <QJsonObject>
#include <QString>

#include <optional>

namespace adit {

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

    bool operator==(const Tuning&) const = default;

    // Takes from `fallback` what is Auto here.
    [[nodiscard]] Tuning over(const Tuning& fallback) const;

    // By the names in files and on the command line. Throws an InputError for an unknown name or a value out of range.
    void set(const QString& name, const QString& valueOrAuto);

    [[nodiscard]] QJsonObject toJson() const;
};

constexpr Limits kBatchLimits{32, 0x1p32};
constexpr Limits kRegisterCapLimits{24, 255};
constexpr Limits kLaneLimits{1, 1 << 20};
constexpr Limits kVramLimits{0.1, 1024};
constexpr Limits kCpuThreadLimits{1, 1024};

} // namespace adit
