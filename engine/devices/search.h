#pragma once

#include "engine/devices/tuning.h"
#include "engine/devices/work_queue.h"
#include "engine/pow/algorithm.h"

namespace adit {

// One batch is prepared while a second computes and a third is collected.
constexpr u32 kSlots = 3;
using Slot = u32;

// What a kernel is compiled for.
struct SearchSpec {
    const Algorithm* algorithm = nullptr;
    qsizetype headerBytes = 0;
    bool rolled = false; // every work comes with versions
    bool exact = false;  // candidates meet the whole target, and come with whole digests

    static SearchSpec plain(const Algorithm& algorithm) { return {&algorithm, algorithm.knownAnswer.header.size()}; }
    // All that today's pools, nodes and commands call for.
    static std::vector<SearchSpec> common();

    bool operator==(const SearchSpec&) const = default;
};

struct KernelFacts {
    u32 registers = 0;
    u32 spilledBytes = 0;

    bool operator==(const KernelFacts&) const = default;
};

// The values in use. Those that do not apply to a device are 0.
struct SearchFacts {
    u32 lanes = 0;
    u64 batch = 0;
    double expectedRate = 0;
    Seconds timePerHash{}; // of one lane, where a hash spans batches
    u64 memoryBytes = 0;
    u64 memoryBudgetBytes = 0;
    double trafficPerHash = 0; // bytes to and from the device's memory
    double stageRatio = 0;
    bool learning = false; // whether its route is still likely to change
    KernelFacts kernel{};
    u32 registerCap = 0;
    u32 blockThreads = 0;
    double occupancy = 0;
    u32 cpuThreads = 0;
    u32 processors = 0; // the SMs that it runs on
    Tuning variant{};   // the kernel's choices that could be made otherwise
    // For a division: the lanes that would run on the whole device, where known, and the most that one SM or thread
    // takes.
    u32 lanesAlone = 0;
    u32 lanesPerProcessor = 0;

    // After a change, the old lanes may have to finish, and the new ones then take as long again to fill the pool.
    [[nodiscard]] Seconds timeToSettle() const { return 2.15 * timePerHash; }
};

enum class Interruption { NewJob, Stop };

// One algorithm running on one device. It keeps state between batches: an Argon2id hash spans dozens and outlives its
// job, and the block solver has many headers under way. Only interrupt() may be called from another thread.
class Search {
public:
    Search() = default;
    virtual ~Search() = default;
    Search(const Search&) = delete;
    Search& operator=(const Search&) = delete;

    // Ids must rise.
    void add(Work work) { queue_.add(std::move(work)); }
    void retire(WorkId id, Retirement how) { queue_.retire(id, how); }
    // How many more nonces it would like to be given now.
    [[nodiscard]] virtual u64 noncesWanted() const = 0;

    // Starts a batch of about `budget` behind those in flight, and returns false if there is nothing to do.
    virtual bool enqueue(Slot slot, Seconds budget) = 0;
    // Sleeps until that batch is done. Slots are collected in the order in which they were filled.
    virtual BatchResult collect(Slot slot) = 0;

    // Makes the batches in flight end early, where that helps. After Stop, they can still be collected, but no
    // more may be started.
    virtual void interrupt(Interruption why) noexcept = 0;

    // With no batch in flight. Returns false if this takes a new search; throws an Error, and changes nothing, if the
    // tuning cannot work.
    virtual bool adjust(const Tuning& tuning) = 0;
    [[nodiscard]] virtual SearchFacts facts() const = 0;

protected:
    WorkQueue& queue() { return queue_; }
    [[nodiscard]] const WorkQueue& queue() const { return queue_; }

private:
    WorkQueue queue_;
};

} // namespace adit
