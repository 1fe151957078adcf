#include "engine/cpu/cpu_sweep.h"

#include "engine/base/bytes.h"
#include "engine/cpu/cpu_device.h"
#include "engine/pow/bitcoin/header.h"

#include <algorithm>
#include <cstring>

namespace adit {
namespace {

// A scan has a fixed cost, but runs to its end even if its first nonce solves a block. So chunks start short and grow.
constexpr u64 kFirstChunkHashes = 8192;
constexpr u64 kLongestChunkHashes = 32768;
constexpr std::size_t kMaxCandidates = 512;

} // namespace

CpuSweep::CpuSweep(const SearchSpec& spec, const Tuning& tuning, InstructionSet set, u32 processors)
    : SweepSearch(spec, spec.algorithm->typicalCpuRate * cpuThreadsFor(tuning, processors)),
      scan_(spec.algorithm->sweep.scanner(set)), processors_(processors), team_(cpuThreadsFor(tuning, processors)) {
    fixBatch(tuning.batch);
}

bool CpuSweep::adjust(const Tuning& tuning) {
    fixBatch(tuning.batch);
    return cpuThreadsFor(tuning, processors_) == team_.size();
}

SearchFacts CpuSweep::facts() const {
    return {.lanes = team_.size(), .batch = batchHashes(), .expectedRate = expectedRate(), .cpuThreads = team_.size()};
}

void CpuSweep::launch(Slot slot, const std::vector<Slice>& slices) {
    Batch& batch = batches_.at(slot);
    batch.tasks.clear();
    batch.outcome = {};
    batch.epoch = epoch_;
    for (const Slice& slice : slices) {
        const QByteArray prepared = spec().algorithm->sweep.prepare(slice.work->header, slice.work->versions);
        std::vector<std::max_align_t> aligned(prepared.size() / sizeof(std::max_align_t) + 1);
        std::memcpy(aligned.data(), prepared.constData(), prepared.size());
        batch.tasks.push_back({slice, std::move(aligned)});
    }
    team_.post([this, &batch](u32 thread) {
        for (std::size_t i = 0; i < batch.tasks.size(); ++i) {
            serve(batch, batch.tasks[(thread + i) % batch.tasks.size()]);
        }
    });
}

void CpuSweep::serve(Batch& batch, Task& task) const {
    const Work& work = *task.slice.work;
    std::unique_lock lock(batch.mutex);
    while (task.drawn < task.slice.count && !task.lowest && epoch_ == batch.epoch) {
        const u64 offset = task.drawn;
        const u64 hashes = std::clamp(offset * work.hashesPerNonce(), kFirstChunkHashes, kLongestChunkHashes);
        const u64 count = std::min(hashes / work.hashesPerNonce(), task.slice.count - offset);
        task.drawn += count;
        lock.unlock();
        std::vector<Candidate> found = scanChunk(task, offset, static_cast<u32>(count));
        lock.lock();
        for (Candidate& candidate : found) {
            if (work.lowestOnly) {
                task.lowest = task.lowest && task.lowest->nonce < candidate.nonce ? task.lowest : candidate;
            } else if (batch.outcome.candidates.size() < kMaxCandidates) {
                batch.outcome.candidates.push_back(std::move(candidate));
            } else {
                ++batch.outcome.lostCandidates;
            }
        }
    }
}

std::vector<Candidate> CpuSweep::scanChunk(const Task& task, u64 offset, u32 count) const {
    struct Hit {
        u32 offset;
        u32 version;
        u32 leading;
    };
    const Work& work = *task.slice.work;
    const u64 firstNonce = task.slice.firstNonce + offset;
    std::vector<Hit> hits;
    scan_({task.header.data(), spec().rolled, firstNonce, count, leadingWord(work.target),
           [](void* context, u32 hitOffset, u32 version, u32 leading) {
               static_cast<std::vector<Hit>*>(context)->push_back({hitOffset, version, leading});
           },
           &hits});

    std::vector<Candidate> found;
    for (const Hit& hit : hits) {
        Candidate candidate{work.id, firstNonce + hit.offset, hit.version, reversed(littleEndian(hit.leading))};
        if (spec().exact) {
            candidate.digest = spec().algorithm->sweep.digest(
                spec().rolled ? bitcoin::withVersion(work.header, work.versions[hit.version]) : work.header,
                candidate.nonce);
            if (toUint256(candidate.digest) > work.target) {
                continue;
            }
        }
        found.push_back(std::move(candidate));
        if (work.lowestOnly) {
            break;
        }
    }
    return found;
}

SweepSearch::Outcome CpuSweep::await(Slot slot, const std::vector<Slice>& /*slices*/) {
    const ThreadTeam::Timing timing = team_.awaitOldest();
    Batch& batch = batches_.at(slot);
    Outcome outcome = std::move(batch.outcome);
    outcome.busy = timing.busy;
    outcome.idle = timing.idle;
    for (const Task& task : batch.tasks) {
        outcome.tried.push_back(task.drawn);
        if (task.lowest) {
            outcome.candidates.push_back(*task.lowest);
        }
    }
    return outcome;
}

} // namespace adit
