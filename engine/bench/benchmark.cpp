#include "engine/bench/benchmark.h"

#include "engine/base/text.h"
#include "engine/stats/spread.h"

namespace adit {

std::vector<Plan> BenchRequest::practicePlans() const {
    QStringList options;
    if (kind == Kind::Kernel) {
        options << "d=1e15,block=250";
    }
    if (versionRolling) {
        options << "roll";
    }
    std::vector<Plan> practice = plans;
    for (Plan& plan : practice) {
        plan.profile.pools = {Pool{.password = options.join(',')}};
        plan.profile.proxy.clear();
        plan.rules = {.loadPercent = plan.rules.loadPercent,
                      .heatLimit = plan.rules.heatLimit,
                      .pauseCelsius = plan.rules.pauseCelsius,
                      .resumeCelsius = plan.rules.resumeCelsius,
                      .autotune = false};
    }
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
        for (const SessionSnapshot& session : snapshot.sessions) {
            if (const WorkerSnapshot* const worker = device.workerOf(session.id)) {
                const BenchResult fresh{session.algorithm->name, device.info, request_.kind};
                Track& track = tracks_.try_emplace({session.id, device.info.id}, Track{fresh}).first->second;
                track.result.accepted = session.shares[Outcome::Accepted];
                track.result.rejected = session.shares[Outcome::Rejected] + session.shares[Outcome::FailedCheck];
                warmUp(track, *worker);
            }
        }
        // Coins that share a device are measured only while all of them run.
        const auto trackOf = [&](const WorkerSnapshot& worker) -> Track& {
            return tracks_.at({worker.session, device.info.id});
        };
        if (std::ranges::all_of(device.workers, &Track::warm, trackOf)) {
            for (const WorkerSnapshot& worker : device.workers) {
                follow(trackOf(worker), worker, device.sensors);
            }
        }
    }
}

void Benchmark::warmUp(Track& track, const WorkerSnapshot& worker) {
    if (worker.tally.hashes > 0) {
        track.firstHash = track.firstHash.value_or(worker.tally.at);
        // Until the rounds begin, a second coin's start may unsettle the first again.
        track.warm = track.first || worker.tally.at >= std::max(*track.firstHash + 1s, worker.settledAt);
    }
}

void Benchmark::follow(Track& track, const WorkerSnapshot& worker, const Sensors& sensors) const {
    const Tally& tally = worker.tally;
    BenchResult& result = track.result;
    if (!track.first) {
        track.first = track.roundStart = tally;
    }
    if (result.rates.size() == request_.rounds) {
        return;
    }
    if (sensors.watts) {
        track.watts.push_back(*sensors.watts);
        result.watts = medianOf(track.watts);
    }
    if (sensors.busyPercent) {
        track.busyPercent.push_back(*sensors.busyPercent);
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
    result.versionRolling = worker.rolled;
    result.facts = worker.facts;
    result.longestJobDelay = worker.longestJobDelay;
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
