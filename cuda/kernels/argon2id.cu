#include "cuda/kernels/argon2id_first_half.cuh"

// One thread block takes one lane through one stage of its hash.
namespace adit::argon2id {

constexpr u32 kBlocksPerPoll = 8192;

// Here each block picks the next one's reference, so a block costs a compression and a trip to memory.
ADIT_INLINE void fillSecondHalf(Share& block, u32 begin, u32 end, const Memory& memory, const Tables& tables) {
    Fetch fetch;
    fetch.start(referenceOf<GpuOps>(begin, uniform(GpuOps::low(block[0]))), memory, tables);
    ADIT_NO_UNROLL
    for (u32 index = begin; index < end; ++index) {
        const Compression compression(block ^ fetch.finish());
        fetch.start(referenceOf<GpuOps>(index + 1, compression.random()), memory, tables);
        block = compression.result();
        memory.store(memory.locate(index - tables.leftOut), block);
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
    const u32 warp = uniform(threadIdx.y);
    const u32 end = uniform(stage.end);
    u32 index = uniform(stage.begin);
    Share block = shareOf(index == 0 ? stage.blocks[1] : latestBlocks[stage.lane]);
    if (index == 0) {
        if (warp == kMainWarp) {
            memory.store(memory.locate(0), shareOf(stage.blocks[0]));
            memory.store(memory.locate(1), block);
        }
        index = 2;
    }
    while (index < end) {
        if (__syncthreads_or(warp == kMainWarp && *hostEpoch != batch.epoch)) {
            return;
        }
        const u32 stop = min(end, min(index < kHalf ? kHalf : end, index + kBlocksPerPoll));
        if (index < kHalf) {
            fillFirstHalf(block, warp, index, stop, memory, tables);
        } else if (warp == kMainWarp) {
            fillSecondHalf(block, index, stop, memory, tables);
        }
        index = stop;
    }
    if (warp != kMainWarp) {
        return;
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

// `tables` holds the first half's placements, then its references. `latestBlocks` carries each lane between launches.
extern "C" __global__ void ADIT_KERNEL(adit::argon2id::LaneBatch* batch, const adit::u32* hostEpoch, ulonglong2* pool,
                                       const adit::argon2id::Placement* __restrict__ tables,
                                       adit::argon2id::Block* latestBlocks, adit::u64 leftOut) {
    using namespace adit::argon2id;
    const adit::u32 thread = threadIdx.x;
    __builtin_assume(thread < adit::kWarp);
    const auto* const references = reinterpret_cast<const adit::u32*>(tables + kHalf);
    runStage(*batch, hostEpoch, pool, {tables, references, static_cast<adit::u32>(leftOut)}, latestBlocks);
}
