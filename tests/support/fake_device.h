#pragma once

#include "engine/devices/device.h"
#include "engine/mining/engine.h"

#include <atomic>
#include <mutex>

namespace adit::testing {

// A stand-in for a GPU that runs sweeps. It really hashes the first nonces of each slice and claims the rest, so at a
// low rate it finds every share, and at a high one it gets through ranges as a real card would.
class FakeDevice : public Device {
public:
    static constexpr u64 kHashedPerSlice = 256;
    static constexpr u32 kNaturalRegisters = 72;

    struct Range {
        QByteArray header;
        u64 first;
        u64 count;
    };

    explicit FakeDevice(int number = 0, double hashesPerSecond = 10'000);

    [[nodiscard]] const DeviceInfo& info() const override { return info_; }
    [[nodiscard]] Sensors readSensors() const override;
    [[nodiscard]] QString fingerprint(const SearchSpec& /*spec*/) const override { return info_.key; }
    KernelFacts compile(const SearchSpec& spec, const Tuning& tuning) override;
    std::unique_ptr<Search> open(const SearchSpec& spec, const Tuning& tuning) override;

    // The next batch throws this.
    void failOnce(DeviceError::Cure cure);
    [[nodiscard]] std::vector<Range> rangesTried() const;

    // Knobs for tests. Set the plain ones before use.
    std::function<double(const Tuning&)> speedOf = [](const Tuning&) { return 1.0; };
    double timeScale = 1; // how much of a batch's time really passes
    bool recordsRanges = false;
    std::optional<u32> brokenCap; // its kernel computes wrongly
    std::optional<u32> uncompilableCap;
    std::atomic<bool> hangs = false;
    std::atomic<bool> miscomputes = false;
    std::atomic<bool> memoryTaken = false;
    std::atomic<double> celsius = 60;
    std::atomic<int> openSearches = 0;

private:
    class FakeSweep;

    DeviceInfo info_;
    double rate_;
    mutable std::mutex mutex_;
    std::optional<DeviceError::Cure> failure_;
    std::vector<Range> ranges_;
};

// With quick retries, and a tuning folder under the test's own cache.
EngineSetup setupWith(std::vector<DevicePtr> devices, const QString& gpuProblem = {});

// On Practice, with these options, and no autotune.
Plan practicePlan(const QString& algorithm, const QString& options = {});

// An engine on this thread, and what it last said.
struct EngineRig {
    explicit EngineRig(EngineSetup setup);

    [[nodiscard]] const DeviceSnapshot& device(std::size_t index = 0) const { return snapshot.devices.at(index); }
    [[nodiscard]] u64 accepted() const { return snapshot.session().shares[Outcome::Accepted]; }

    Snapshot snapshot;
    QStringList notices;
    std::optional<QJsonObject> handOver; // once it has asked for a restart
    Engine engine;
};

} // namespace adit::testing
