#pragma once

#include "engine/mining/engine.h"

namespace adit {

struct BenchRequest {
    enum class Kind {
        Kernel,   // hashes over the device's own time, with nothing to interrupt it
        Pipeline, // hashes that finish under a valid job over the time that passes, with new blocks and checked shares
    };

    Plan plan{}; // its pools are not used
    Kind kind = Kind::Pipeline;
    Seconds roundLength = 2s;
    u32 rounds = 5;
    bool versionRolling = false;

    // Mines Practice, with tuning from the cache but no new tuning.
    [[nodiscard]] Plan practicePlan() const;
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

// Follows the snapshots of a run of practicePlan() through warm-up and rounds.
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
        std::optional<Tally> first{};
        Tally roundStart{};
        std::vector<double> watts{};
        std::vector<double> busyPercent{};
    };

    void follow(Track& track, const DeviceSnapshot& device) const;

    BenchRequest request_;
    std::map<QString, Track> tracks_;
};

} // namespace adit
