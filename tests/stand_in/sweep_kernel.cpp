#include "cuda/kernels/sweep_batch.h"
#include "engine/pow/blake2b/arithmetic.h"
#include "engine/pow/blake2b/vector_scan.h"
#include "engine/pow/qhash/arithmetic.h"
#include "engine/pow/qhash/vector_scan.h"
#include "engine/pow/sha256d/arithmetic.h"
#include "engine/pow/sha256d/vector_scan.h"
#include "tests/stand_in/kernels.h"

#include <algorithm>

namespace adit::stand_in {
namespace {

// Far shorter than the real kernel's, since the host's first batches are sized for a real card.
constexpr double kLongestLaunchSeconds = 0.05;

using Digest = Array<u32, 16>;

ScanFunction scannerOf(const Kernel& kernel) {
    static const InstructionSet kSet = supportedInstructionSets().back();
    return forInstructionSet(kSet, [&]<InstructionSet Set> {
        return kernel.isOf("qhash")     ? &qhash::scanNonces<Set>
               : kernel.isOf("sha256d") ? &sha256d::scanNonces<Set>
                                        : &blake2b::scanNonces<Set>;
    });
}

Digest exactDigest(const Kernel& kernel, const sweep::Task& task, u64 nonce) {
    Digest digest{};
    if (kernel.isOf("blake2b")) {
        const auto& header = reinterpret_cast<const blake2b::PreparedHeader&>(task.header);
        const u32 compiledFor = kernel.constant("header");
        const auto state = blake2b::hashHeader<PlainOps>(header, compiledFor != 0 ? compiledFor : header.bytes, nonce);
        for (u32 i = 0; i < 16; ++i) {
            digest[i] = swapBytes32(static_cast<u32>(state[i / 2] >> 32 * (i % 2)));
        }
        return digest;
    }
    const auto& header = reinterpret_cast<const bitcoin::PreparedHeader&>(task.header);
    bitcoin::hashHeader<PlainOps, 1>(header, static_cast<u32>(nonce), [&](u32, const sha256::State<u32>& inner) {
        const Array<u32, 8> words = kernel.isOf("qhash")
                                        ? qhash::exactHash<PlainOps>(inner, qhash::rulesAt(bitcoin::timeOf(header)))
                                        : sha256d::finish<PlainOps>(inner);
        std::ranges::copy(words.items, &digest[0]);
    });
    return digest;
}

// One task of a batch.
struct TaskRun {
    const Kernel& kernel;
    sweep::Batch& batch;
    u32 index = 0;
    bool wrong = false;
    bool exact = kernel.constant("exact") != 0;
    u32 begin = 0;

    void hash(u32 from, u32 to) {
        const sweep::Task& task = batch.tasks[index];
        begin = from;
        // The vector code's qhash is in single precision, so it cannot sift for an exact kernel.
        if (exact && kernel.isOf("qhash")) {
            for (u32 offset = from; offset < to; ++offset) {
                weigh(offset, 0, 0);
            }
        } else if (from < to) {
            scannerOf(kernel)({&task.header, kernel.constant("versions") > 1, task.firstNonce + from, to - from,
                               task.target[0],
                               [](void* context, u32 offset, u32 version, u32 leading) {
                                   auto* const self = static_cast<TaskRun*>(context);
                                   self->weigh(self->begin + offset, version, leading);
                               },
                               this});
        }
    }

    void weigh(u32 offset, u32 version, u32 leading) {
        const sweep::Task& task = batch.tasks[index];
        const Digest digest = exact ? exactDigest(kernel, task, task.firstNonce + offset) : Digest{leading};
        if (exact && std::ranges::lexicographical_compare(task.target.items, std::span(&digest[0], 8))) {
            return;
        }
        offset ^= wrong ? 1 : 0;
        if (exact && task.settles != 0) {
            batch.queues[index].lowest = std::min(batch.queues[index].lowest, offset);
        } else if (const u32 place = batch.findCount++; place < sweep::kMaxFinds) {
            batch.finds[place] = {index, offset, version, digest};
        }
    }
};

} // namespace

void Launch::runSweep() {
    auto& batch = *static_cast<sweep::Batch*>(batch_);
    const u64 chunkNonces = u64{batch.chunkRounds} * blockThreads_;
    const double noncesPerSecond = card_.hashesPerSecond * speed() / kernel_.constant("versions");
    const auto chunksPerStep = std::max<u64>(static_cast<u64>(kStepSeconds * noncesPerSecond) / chunkNonces, 1);
    const u32 mostHashed = card_.hashedPerTask != 0 ? card_.hashedPerTask.load() : ~0U;
    double seconds = 0;
    bool closed = false;
    for (u32 index = 0; index < batch.taskCount; ++index) {
        const u32 count = batch.tasks[index].count;
        sweep::Queue& queue = batch.queues[index];
        TaskRun task{kernel_, batch, index, miscomputes()};
        while (!closed && queue.next * chunkNonces < count && queue.lowest == sweep::kNone) {
            const auto from = static_cast<u32>(queue.next * chunkNonces);
            queue.next += chunksPerStep;
            const auto to = static_cast<u32>(std::min<u64>(queue.next * chunkNonces, count));
            task.hash(from, std::min(to, mostHashed));
            seconds += (to - from) / noncesPerSecond;
            spend((to - from) / noncesPerSecond);
            closed = interrupted(batch.epoch) || seconds > kLongestLaunchSeconds;
        }
        if (closed || queue.lowest != sweep::kNone) {
            queue.closedAt = queue.next;
            queue.next |= sweep::kClosed;
        }
    }
}

} // namespace adit::stand_in
