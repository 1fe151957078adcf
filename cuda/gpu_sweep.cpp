#include "cuda/gpu_sweep.h"

#include "cuda/kernels/sweep_batch.h"

#include <QtEndian>

#include <algorithm>
#include <cstring>

namespace adit::cuda {
namespace {

constexpr u32 kDefaultBlockThreads = 256;
// Longer chunks let a block's warps drift apart, and leave more of the card idle at a launch's end.
constexpr u64 kLongestChunkRounds = 4;

QByteArray digestOf(const u32* words, qsizetype count) {
    QByteArray digest(count * 4, 0);
    qToBigEndian<u32>(words, count, digest.data());
    return digest;
}

} // namespace

GpuSweep::GpuSweep(Card card, const SearchSpec& spec, const Tuning& tuning)
    : SweepSearch(spec, spec.algorithm->typicalGpuRate), card_(std::move(card)), power_(card_), context_(card_.device),
      slots_(card_, sizeof(sweep::Batch)) {
    static_assert(kMaxSlices <= sweep::kMaxTasks);
    GpuSweep::adjust(tuning);
}

bool GpuSweep::adjust(const Tuning& tuning) {
    power_.set(tuning);
    const KernelSource source = KernelSource::of(spec(), tuning, card_.hasFastDoubles);
    if (const std::optional<u32> cap = source.capFor(tuning);
        !kernel_ || kernel_->registerCap() != cap || variant_ != source.variant) {
        kernel_ = std::make_unique<Kernel>(card_.kernels->image(source, cap));
        kernelFacts_ = kernel_->facts();
        variant_ = source.variant;
    }
    processors_ = slots_.runOn(card_, tuning.part);
    blockThreads_ = std::min(tuning.blockThreads.value_or(kDefaultBlockThreads), kernel_->maxBlockThreads()) / 32 * 32;
    blocks_ = std::clamp(tuning.lanes.value_or(~0U) / blockThreads_, 1U,
                         processors_ * kernel_->blocksPerProcessor(blockThreads_));
    fixBatch(tuning.batch);
    return true;
}

SearchFacts GpuSweep::facts() const {
    const u32 lanes = blocks_ * blockThreads_;
    return {.lanes = lanes,
            .batch = batchHashes(),
            .expectedRate = expectedRate(),
            .memoryBytes = slots_.deviceBytes(),
            .kernel = kernelFacts_,
            .registerCap = kernel_->registerCap().value_or(0),
            .blockThreads = blockThreads_,
            .occupancy = static_cast<double>(lanes) / (processors_ * card_.threadsPerProcessor),
            .processors = processors_,
            .variant = variant_};
}

void GpuSweep::launch(Slot slot, const std::vector<Slice>& slices) {
    auto& batch = slots_.buffer<sweep::Batch>(slot);
    batch.taskCount = static_cast<u32>(slices.size());
    // A small batch is cut finer, so that every block still gets many chunks.
    batch.chunkRounds = static_cast<u32>(
        std::clamp<u64>(batchNonces() / blocks_ / blockThreads_ / 64, 1, spec().rolled ? 1 : kLongestChunkRounds));
    batch.epoch = slots_.epoch();
    batch.findCount = 0;
    for (u32 i = 0; i < batch.taskCount; ++i) {
        const Work& work = *slices[i].work;
        sweep::Task& task = batch.tasks[i];
        const QByteArray prepared = spec().algorithm->sweep.prepare(work.header, work.versions);
        std::memcpy(&task.header, prepared.constData(), prepared.size());
        qFromBigEndian<u32>(work.target.data(), 8, &task.target);
        task.firstNonce = slices[i].firstNonce;
        task.count = static_cast<u32>(slices[i].count);
        task.settles = work.lowestOnly ? 1 : 0;
        batch.queues[i] = {0, sweep::kNone, sweep::kNone};
    }
    slots_.submit(slot, {kernel_->function(), blocks_, blockThreads_,
                         offsetof(sweep::Batch, tasks) + batch.taskCount * sizeof(sweep::Task)});
}

SweepSearch::Outcome GpuSweep::await(Slot slot, const std::vector<Slice>& slices) {
    const StreamSlots::Timing timing = slots_.await(slot);
    const auto& batch = slots_.buffer<sweep::Batch>(slot);
    const u32 kept = std::min(batch.findCount, sweep::kMaxFinds);
    Outcome outcome{.lostCandidates = batch.findCount - kept, .busy = timing.busy, .idle = timing.idle};
    const qsizetype digestWords = spec().exact ? spec().algorithm->knownAnswer.digest.size() / 4 : 1;
    for (const sweep::Find& find : std::span(&batch.finds[0], kept)) {
        const Slice& slice = slices.at(find.task);
        outcome.candidates.push_back(
            {slice.work->id, slice.firstNonce + find.offset, find.version, digestOf(&find.digest[0], digestWords)});
    }
    for (u32 i = 0; i < slices.size(); ++i) {
        const sweep::Queue& queue = batch.queues[i];
        const u64 drawn = u64{std::min(queue.next, queue.closedAt)} * batch.chunkRounds * blockThreads_;
        outcome.tried.push_back(std::min(drawn, slices[i].count));
        if (queue.lowest != sweep::kNone) {
            outcome.candidates.push_back({slices[i].work->id, slices[i].firstNonce + queue.lowest, 0, {}});
        }
    }
    return outcome;
}

} // namespace adit::cuda
