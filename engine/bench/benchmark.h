#pragma once

#include "engine/mining/engine.h"

namespace adit {

struct BenchRequest {
    enum class Kind {
        Kernel,   // hashes over the device's own time, with nothing to interrupt it
        Pipeline, // hashes that finish under a valid job over the time that passes, with new blocks and checked shares
    };

    std::vector<Plan> plans{Plan()}; // their pools are not used
    Kind kind = Kind::Pipeline;
    Seconds roundLength = 2s;
    u32 rounds = 5;
    bool versionRolling = false;

    // Mines Practice, with tuning from the cache but no new tuning.
    [[nodiscard]] std::vector<Plan> practicePlans() const;
};

QString nameOf(BenchRequest::Kind kind);

struct BenchResult {
    QString algorithm;
    DeviceInfo device;
    BenchRequest::Kind kind = BenchRequest::Kind::Pipeline;
    bool versionRolling = false;
    std::vector<double> rates{}; // one for each round
    double idleFraction = 0;
    std::optional<double> watts{};
    std::optional<double> busyPercent{};
    SearchFacts facts{};
    Seconds longestJobDelay{};
    u64 accepted = 0;
    u64 rejected = 0;
};

// Follows the snapshots of a run of practicePlans() through warm-up and rounds.
class Benchmark {
public:
    explicit Benchmark(BenchRequest request) : request_(std::move(request)) {}

    // Throws an Error if a device has failed.
    void observe(const Snapshot& snapshot);

    [[nodiscard]] bool finished() const;
    [[nodiscard]] double fraction() const;
    [[nodiscard]] std::vector<BenchResult> results() const;

private:
    struct Track {
        BenchResult result;
        std::optional<Clock::time_point> firstHash{};
        bool warm = false;
        std::optional<Tally> first{};
        Tally roundStart{};
        std::vector<double> watts{};
        std::vector<double> busyPercent{};
    };

    static void warmUp(Track& track, const WorkerSnapshot& worker);
    void follow(Track& track, const WorkerSnapshot& worker, const Sensors& sensors) const;

    BenchRequest request_;
    std::map<std::pair<u64, QString>, Track> tracks_; // by session and device
};

} // namespace adit
