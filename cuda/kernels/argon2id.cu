#include "cuda/kernels/argon2id_memory.cuh"

// One warp takes one lane through one stage of its hash. ADIT_BLOCKS is the number of blocks in a hash.
namespace adit::argon2id {

constexpr u32 kHalf = ADIT_BLOCKS / 2;
constexpr u32 kPrefetchDistance = 3;
constexpr u32 kBlocksPerPoll = 8192;

struct Tables {
    const Placement* placements;
    const Placement* sources;
    u32 leftOut; // first-half blocks that are not stored
};

// The places that make up one block's reference.
struct Source {
    u32 base;
    u32 firstStep;
    u32 lastStep;

    ADIT_INLINE static Source of(const Placement& placement) {
        return {Memory::locate(placement.base()),
                placement.steps() == 2 ? Memory::locate(placement.previousReference()) : kNowhere,
                placement.steps() != 0 ? Memory::locate(placement.reference()) : kNowhere};
    }
};

ADIT_INLINE u32 from(u32 thread, u32 value) {
    return __shfl_sync(kWholeWarp, value, thread);
}

// The first half's references are known beforehand. Each thread looks up one block of a group of 32, and a reference
// is fetched into the cache several blocks early and into registers one block early.
ADIT_INLINE void fillFirstHalf(Share& block, u32 begin, u32 end, const Memory& memory, const Tables& tables) {
    static_assert(kStageGrain == kWarp);
    const auto mine = [](u32 group) { return min(group + threadIdx.x, kHalf - 1); };
    u32 group = begin - begin % kWarp;
    Placement own = loadAndKeep(tables.placements + mine(group));
    Placement nextSource = tables.sources[mine(group + kWarp)];
    Source source = Source::of(tables.sources[mine(group)]);
    Share reference = memory.load(from(begin % kWarp, source.base));
    u32 upcoming = from(begin % kWarp + 1, source.base);
    for (u32 k = begin % kWarp; group < end; group += kWarp, k = 0) {
        const u32 targets = own.steps() == 0 ? Memory::locate(own.base()) : kNowhere;
        const Source next = Source::of(nextSource);
        const u32 toLoad = threadIdx.x < 2 ? next.base : source.base;
        const Source toPrefetch = threadIdx.x < kPrefetchDistance ? next : source;
        const u32 toRebuild = __ballot_sync(kWholeWarp, source.lastStep != kNowhere);
        own = loadAndKeep(tables.placements + mine(group + kWarp));
        nextSource = tables.sources[mine(group + 2 * kWarp)];
#pragma unroll 2
        for (; k < kWarp; ++k) {
            if (toRebuild >> k & 1) {
                const u32 firstStep = from(k, source.firstStep);
                const Share last = memory.load(from(k, source.lastStep));
                if (firstStep != kNowhere) {
                    reference = Compression(reference ^ memory.load(firstStep)).result();
                }
                reference = Compression(reference ^ last).result();
            }
            const Share input = block ^ reference;
            reference = memory.load(upcoming);
            __syncwarp(); // or the compiler moves that load down into the compression
            upcoming = from(k + 2, toLoad);
            const u32 target = from(k, targets);
            const u32 ahead = k + kPrefetchDistance;
            const Source distant{from(ahead, toPrefetch.base), from(ahead, toPrefetch.firstStep),
                                 from(ahead, toPrefetch.lastStep)};
            block = Compression(input).result();
            memory.prefetch(distant.base);
            memory.prefetch(distant.firstStep);
            memory.prefetch(distant.lastStep);
            memory.store(target, block);
        }
        source = next;
    }
}

// A second-half reference on its way from memory, with what it takes to rebuild it.
class Fetch {
public:
    ADIT_INLINE void start(u32 index, const Memory& memory, const Tables& tables) {
        steps_ = 0;
        if (index >= (tables.leftOut == 0 ? 0 : kHalf)) {
            base_ = memory.load(Memory::locate(index - tables.leftOut));
            return;
        }
        const Placement placement = loadAndKeep(tables.placements + index);
        const u32 base = Memory::locate(placement.base());
        const u32 firstStep = Memory::locate(placement.previousReference());
        const u32 lastStep = Memory::locate(placement.reference());
        steps_ = placement.steps();
        base_ = memory.load(base);
        if (steps_ == 2) {
            firstStep_ = memory.load(firstStep);
        }
        if (steps_ != 0) {
            lastStep_ = memory.load(lastStep);
        }
    }

    ADIT_INLINE Share finish() {
        if (steps_ != 0) {
            if (steps_ == 2) {
                base_ = Compression(base_ ^ firstStep_).result();
            }
            base_ = Compression(base_ ^ lastStep_).result();
        }
        return base_;
    }

private:
    Share base_;
    Share firstStep_;
    Share lastStep_;
    u32 steps_;
};

// Here each block picks the next one's reference, so a block costs a compression and a trip to memory.
ADIT_INLINE void fillSecondHalf(Share& block, u32 begin, u32 end, const Memory& memory, const Tables& tables) {
    Fetch fetch;
    fetch.start(referenceOf<GpuOps>(begin, from(0, GpuOps::low(block[0]))), memory, tables);
    ADIT_NO_UNROLL
    for (u32 index = begin; index < end; ++index) {
        const Compression compression(block ^ fetch.finish());
        fetch.start(referenceOf<GpuOps>(index + 1, compression.random()), memory, tables);
        block = compression.result();
        memory.store(Memory::locate(index - tables.leftOut), block);
    }
}

ADIT_INLINE Share shareOf(const Block& block) {
    return {block[rowWord(0)], block[rowWord(1)], block[rowWord(2)], block[rowWord(3)]};
}

ADIT_INLINE void runStage(LaneBatch& batch, const volatile u32* hostEpoch, ulonglong2* pool, const Tables& tables,
                          Block* latestBlocks) {
    const u64 started = nanoseconds();
    LaneStage& stage = batch.stages[blockIdx.x];
    const Memory memory(pool, stage);
    // Shuffled, so that the compiler knows that the warp stays together in the loops.
    const u32 end = from(0, stage.end);
    u32 index = from(0, stage.begin);
    Share block = shareOf(index == 0 ? stage.blocks[1] : latestBlocks[stage.lane]);
    if (index == 0) {
        memory.store(Memory::locate(0), shareOf(stage.blocks[0]));
        memory.store(Memory::locate(1), block);
        index = 2;
    }
    while (index < end) {
        if (__any_sync(kWholeWarp, *hostEpoch != batch.epoch)) {
            return;
        }
        const u32 stop = min(end, min(index < kHalf ? kHalf : end, index - index % kWarp + kBlocksPerPoll));
        if (index < kHalf) {
            fillFirstHalf(block, index, stop, memory, tables);
        } else {
            fillSecondHalf(block, index, stop, memory, tables);
        }
        index = stop;
    }
    Block& kept = end == ADIT_BLOCKS ? stage.blocks[0] : latestBlocks[stage.lane];
    ADIT_UNROLL
    for (u32 k = 0; k < 4; ++k) {
        kept[rowWord(k)] = block[k];
    }
    if (threadIdx.x == 0) {
        stage.microseconds = static_cast<u32>((nanoseconds() - started) / 1000) + 1;
    }
}

} // namespace adit::argon2id

// `tables` holds the first half's placements, then its sources. `latestBlocks` carries each lane between launches.
extern "C" __global__ void search(adit::argon2id::LaneBatch* batch, const adit::u32* hostEpoch, ulonglong2* pool,
                                  const adit::argon2id::Placement* __restrict__ tables,
                                  adit::argon2id::Block* latestBlocks, adit::u64 leftOut) {
    using namespace adit::argon2id;
    __builtin_assume(threadIdx.x < adit::kWarp);
    runStage(*batch, hostEpoch, pool, {tables, tables + kHalf, static_cast<adit::u32>(leftOut)}, latestBlocks);
}
