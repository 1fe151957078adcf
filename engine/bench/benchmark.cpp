#include "engine/bench/benchmark.h"

#include "engine/base/text.h"
#include "engine/stats/spread.h"

namespace adit {

Plan BenchRequest::practicePlan() const {
    QStringList options;
    if (kind == Kind::Kernel) {
        options << "d=1e15,block=250";
    }
    if (versionRolling) {
        options << "roll";
    }
    Plan practice = plan;
    practice.profile.pools = {Pool{.password = options.join(',')}};
    practice.profile.proxy.clear();
    practice.rules = {.loadPercent = plan.rules.loadPercent,
                      .heatLimit = plan.rules.heatLimit,
                      .pauseCelsius = plan.rules.pauseCelsius,
                      .resumeCelsius = plan.rules.resumeCelsius,
                      .autotune = false};
    return practice;
}

QString nameOf(BenchRequest::Kind kind) {
    return kind == BenchRequest::Kind::Kernel ? "kernel" : "pipeline";
}

void Benchmark::observe(const Snapshot& snapshot) {
    snapshot.requireGpus();
    for (const DeviceSnapshot& device : snapshot.devices) {
        if (!device.problem.isEmpty() || device.state == DeviceState::Cooling) {
            throw Error(device.info.label() + ": " +
                        (device.problem.isEmpty() ? nameOf(device.state) : device.problem));
        }
        if (device.state != DeviceState::Off) {
            const BenchResult fresh{snapshot.session().algorithm->name, device.info, request_.kind};
            Track& track = tracks_.try_emplace(device.info.id, Track{fresh}).first->second;
            track.result.accepted = snapshot.session().shares[Outcome::Accepted];
            track.result.rejected =
                snapshot.session().shares[Outcome::Rejected] + snapshot.session().shares[Outcome::FailedCheck];
            follow(track, device);
        }
    }
}

void Benchmark::follow(Track& track, const DeviceSnapshot& device) const {
    const Tally& tally = device.worker().tally;
    BenchResult& result = track.result;
    if (tally.hashes == 0 || result.rates.size() == request_.rounds) {
        return;
    }
    track.firstHash = track.firstHash.value_or(tally.at);
    if (!track.first) {
        // Staggered lanes take a few hashes' time to learn their stages' lengths.
        const Seconds warmUp = std::max<Seconds>(1s, (device.info.isGpu ? 4 : 1) * device.worker().facts.timePerHash);
        if (tally.at - *track.firstHash >= warmUp) {
            track.first = track.roundStart = tally;
        }
        return;
    }
    if (device.sensors.watts) {
        track.watts.push_back(*device.sensors.watts);
        result.watts = medianOf(track.watts);
    }
    if (device.sensors.busyPercent) {
        track.busyPercent.push_back(*device.sensors.busyPercent);
        result.busyPercent = medianOf(track.busyPercent);
    }
    const Tally& start = track.roundStart;
    if (tally.at - start.at < request_.roundLength) {
        return;
    }
    const Seconds time =
        request_.kind == BenchRequest::Kind::Kernel ? tally.busy - start.busy : Seconds(tally.at - start.at);
    result.rates.push_back(static_cast<double>(tally.hashes - start.hashes) / time.count());
    const Seconds idle = tally.idle - track.first->idle;
    result.idleFraction = idle / (idle + tally.busy - track.first->busy);
    result.versionRolling = device.worker().rolled;
    result.facts = device.worker().facts;
    result.longestJobDelay = device.worker().longestJobDelay;
    track.roundStart = tally;
}

bool Benchmark::finished() const {
    return fraction() >= 1;
}

double Benchmark::fraction() const {
    std::size_t fewest = tracks_.empty() ? 0 : request_.rounds;
    for (const auto& [id, track] : tracks_) {
        fewest = std::min(fewest, track.result.rates.size());
    }
    return static_cast<double>(fewest) / request_.rounds;
}

std::vector<BenchResult> Benchmark::results() const {
    std::vector<BenchResult> results;
    results.reserve(tracks_.size());
    for (const auto& [id, track] : tracks_) {
        results.push_back(track.result);
    }
    return results;
}

} // namespace adit
