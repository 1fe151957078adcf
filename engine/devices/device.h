#pragma once

#include "engine/base/error.h"
#include "engine/devices/search.h"

#include <QStringList>

#include <memory>
#include <optional>

namespace adit {

struct DeviceInfo {
    QString id;  // on the command line: "cpu", or a GPU's number in PCI order
    QString key; // in settings: "cpu", or a GPU's UUID
    QString name;
    QString detail;
    bool isGpu = false;
    u64 memoryBytes = 0;
    QString pciBusId{};
    u32 processors = 0; // SMs, or the threads that the CPU mines on by default

    [[nodiscard]] QString label() const { return isGpu ? "GPU " + id : QString("CPU"); }
};

struct Sensors {
    std::optional<double> memoryUsedBytes;
    std::optional<double> celsius;
    std::optional<double> watts;
    std::optional<double> fanPercent;
    std::optional<double> busyPercent;
    std::optional<double> coreMHz;
    std::optional<double> memoryMHz;
};

// A failure that may pass. Any other Error from a device is final.
class DeviceError : public Error {
public:
    enum class Cure { NewSearch, FreeMemory, NewProcess };

    DeviceError(const QString& message, Cure cure) : Error(message), cure_(cure) {}
    [[nodiscard]] Cure cure() const { return cure_; }

private:
    Cure cure_;
};

// Thread-safe. Any call but info() may be slow, and may never return if the driver hangs.
class Device {
public:
    Device() = default;
    virtual ~Device() = default;
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;

    [[nodiscard]] virtual const DeviceInfo& info() const = 0;
    [[nodiscard]] virtual Sensors readSensors() const { return {}; }

    // Changes whenever tuning found for this spec may no longer be the best.
    [[nodiscard]] virtual QString fingerprint(const SearchSpec& spec) const = 0;

    // Does the slow part of open() and Search::adjust() beforehand.
    virtual KernelFacts compile(const SearchSpec& /*spec*/, const Tuning& /*tuning*/) { return {}; }

    // The search belongs to the calling thread.
    virtual std::unique_ptr<Search> open(const SearchSpec& spec, const Tuning& tuning) = 0;
};

using DevicePtr = std::shared_ptr<Device>;

struct Hardware {
    std::vector<DevicePtr> devices; // the GPUs, then the CPU
    QString gpuProblem{};           // why a GPU, or every GPU, is missing
    bool gpuUnavailable = false;    // a GPU is there, or may be, but cannot be used

    [[nodiscard]] std::size_t gpuCount() const;
    // Those with these ids. Without ids: every GPU, or the CPU where there is none. A GPU that is unavailable
    // is left out. Throws an InputError.
    [[nodiscard]] std::vector<DevicePtr> select(const QStringList& ids) const;
    // Whether select() leaves one out.
    [[nodiscard]] bool lacks(const QStringList& ids) const;
};

} // namespace adit
