#include "tests/support/fake_device.h"

#include "engine/base/files.h"
#include "engine/devices/sweep_search.h"
#include "engine/pow/bitcoin/header.h"

#include <QUuid>

#include <thread>

namespace adit::testing {

class FakeDevice::FakeSweep final : public SweepSearch {
public:
    FakeSweep(FakeDevice& device, const SearchSpec& spec, const Tuning& tuning)
        : SweepSearch(spec, device.rate_), device_(device) {
        FakeSweep::adjust(tuning);
        ++device_.openSearches;
    }
    ~FakeSweep() override { --device_.openSearches; }

    void interrupt(Interruption /*why*/) noexcept override { ++epoch_; }

    bool adjust(const Tuning& tuning) override {
        if (tuning.vramGiB && *tuning.vramGiB < 1) {
            throw InputError("too little VRAM");
        }
        kernel_ = device_.compile(spec(), tuning);
        tuning_ = tuning;
        fixBatch(tuning.batch);
        return true;
    }

    [[nodiscard]] SearchFacts facts() const override {
        return {.lanes = tuning_.lanes.value_or(65'536),
                .batch = batchHashes(),
                .expectedRate = expectedRate(),
                .memoryBytes = 1 << 20,
                .kernel = kernel_,
                .registerCap = tuning_.registerCap.value_or(0),
                .blockThreads = tuning_.blockThreads.value_or(256)};
    }

private:
    void launch(Slot slot, const std::vector<Slice>& /*slices*/) override { epochs_.at(slot) = epoch_; }

    Outcome await(Slot slot, const std::vector<Slice>& slices) override {
        while (device_.hangs) {
            std::this_thread::sleep_for(5ms);
        }
        Outcome outcome;
        for (const Slice& slice : slices) {
            const Seconds whole(static_cast<double>(slice.count * slice.work->hashesPerNonce()) / device_.rate_ /
                                device_.speedOf(tuning_));
            const Clock::time_point until = after(whole * device_.timeScale);
            while (Clock::now() < until && epoch_ == epochs_.at(slot)) {
                std::this_thread::sleep_until(std::min(until, after(2ms)));
            }
            const bool interrupted = epoch_ != epochs_.at(slot);
            outcome.tried.push_back(interrupted ? 0 : slice.count);
            if (!interrupted) {
                outcome.busy += whole;
                hash(slice, outcome.candidates);
            }
        }
        const std::scoped_lock lock(device_.mutex_);
        if (const auto cure = std::exchange(device_.failure_, {})) {
            throw DeviceError("a made-up fault", *cure);
        }
        for (std::size_t i = 0; i < slices.size() && device_.recordsRanges; ++i) {
            device_.ranges_.push_back({slices[i].work->header, slices[i].firstNonce, outcome.tried[i]});
        }
        return outcome;
    }

    void hash(const Slice& slice, std::vector<Candidate>& candidates) const {
        const Work& work = *slice.work;
        const bool wrong = device_.miscomputes || (tuning_.registerCap && tuning_.registerCap == device_.brokenCap);
        for (u64 nonce = slice.firstNonce; nonce < slice.firstNonce + std::min(slice.count, kHashedPerSlice); ++nonce) {
            for (u32 version = 0; version < work.hashesPerNonce(); ++version) {
                const QByteArray header =
                    work.versions.empty() ? work.header : bitcoin::withVersion(work.header, work.versions[version]);
                const QByteArray digest = spec().algorithm->sweep.digest(header, wrong ? ~nonce : nonce);
                if (toUint256(digest) <= work.target) {
                    candidates.push_back({work.id, nonce, version, digest.left(4)});
                }
            }
        }
    }

    FakeDevice& device_;
    Tuning tuning_;
    KernelFacts kernel_;
    std::atomic<u32> epoch_ = 0;
    std::array<u32, kSlots> epochs_{};
};

FakeDevice::FakeDevice(int number, double hashesPerSecond)
    : info_{QString::number(number),
            QString("GPU-fake-%1").arg(number),
            "Stand-in Graphics 9000",
            "a fake",
            true,
            24ULL << 30,
            QString("0000:0%1:00.0").arg(number)},
      rate_(hashesPerSecond) {}

Sensors FakeDevice::readSensors() const {
    const bool busy = openSearches > 0;
    return {.memoryUsedBytes = busy ? 0x1p30 : 0x1p27,
            .celsius = celsius,
            .watts = busy ? 250 : 20,
            .busyPercent = busy ? 100 : 0};
}

KernelFacts FakeDevice::compile(const SearchSpec& /*spec*/, const Tuning& tuning) {
    if (tuning.registerCap && tuning.registerCap == uncompilableCap) {
        throw Error("the compiler ran out of registers");
    }
    // Like a real compiler, it has a floor.
    return {std::clamp(tuning.registerCap.value_or(kNaturalRegisters), 56U, kNaturalRegisters), 0};
}

std::unique_ptr<Search> FakeDevice::open(const SearchSpec& spec, const Tuning& tuning) {
    if (memoryTaken) {
        throw DeviceError("out of memory", DeviceError::Cure::FreeMemory);
    }
    return std::make_unique<FakeSweep>(*this, spec, tuning);
}

void FakeDevice::failOnce(DeviceError::Cure cure) {
    const std::scoped_lock lock(mutex_);
    failure_ = cure;
}

std::vector<FakeDevice::Range> FakeDevice::rangesTried() const {
    const std::scoped_lock lock(mutex_);
    return ranges_;
}

EngineSetup setupWith(std::vector<DevicePtr> devices, const QString& gpuProblem) {
    return {.findHardware = [hardware = Hardware{std::move(devices), gpuProblem}] { return hardware; },
            .tuningFolder = cachePath(QUuid::createUuid().toString(QUuid::Id128)),
            .times = {.retry = 20ms, .sensors = 100ms}};
}

Plan practicePlan(const QString& algorithm, const QString& options) {
    return {.profile = {.name = algorithm, .algorithm = algorithm, .pools = {{.password = options}}},
            .rules = {.autotune = false}};
}

EngineRig::EngineRig(EngineSetup setup) : engine(std::move(setup)) {
    QObject::connect(&engine, &Engine::snapshotReady, [this](const Snapshot& latest) { snapshot = latest; });
    QObject::connect(&engine, &Engine::noticed, [this](const Notice& notice) { notices << notice.text; });
    QObject::connect(&engine, &Engine::restartNeeded, [this](const QJsonObject& state) { handOver = state; });
    engine.discover();
}

} // namespace adit::testing
