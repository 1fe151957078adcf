#pragma once

#include "cuda/kernels/gpu_ops.cuh"
#include "cuda/kernels/sweep_batch.h"

// The persistent kernel of every algorithm that tries nonces independently. Defines:
//   ADIT_KERNEL     the name of its function
//   ADIT_VERSIONS   header versions tried with each nonce
//   ADIT_HEADER     bytes in the header without its nonce; 0 for any number, which is slower
//   ADIT_EXACT      1 compares and reports whole hashes; 0 only their leading word
//   ADIT_DOUBLES    1 shifts by multiplying doubles
//   ADIT_ASIDE      1 adds by multiply-adds
//   ADIT_OVERLAP    1 ends a hash during the next, in a kernel that can
namespace adit::sweep {

// Reading the host's memory takes microseconds, so only one ticket in this many does.
constexpr u32 kTicketsPerPoll = 128;
// Far below any display watchdog. The host queues again what a launch leaves untried.
constexpr u64 kLongestLaunchNs = 400'000'000;

ADIT_INLINE void close(Queue& queue) {
    atomicMin(&queue.closedAt, atomicOr(&queue.next, kClosed));
}

// Gives a thread the header of the task in hand, and records the hashes that meet its target.
class Judge {
public:
    ADIT_INLINE Judge(Batch& batch, u32 index)
        : batch_(batch), task_(batch.tasks[index]), index_(index), leadingTarget_(task_.target[0]) {}

    template <class Header> ADIT_INLINE const Header& header() const {
        static_assert(sizeof(Header) <= kPreparedBytes);
        return reinterpret_cast<const Header&>(task_.header);
    }

    // `digest` is in big-endian words; the first eight are the number that meets the target or not.
    template <u32 Words> ADIT_INLINE void weigh(u32 offset, u32 version, const Array<u32, Words>& digest) const {
        if (__builtin_expect(digest[0] > leadingTarget_, 1) || offset >= task_.count ||
            (ADIT_EXACT && !meetsTarget(digest))) {
            return;
        }
        if (ADIT_EXACT && task_.settles) {
            atomicMin(&batch_.queues[index_].lowest, offset);
            close(batch_.queues[index_]);
            return;
        }
        const u32 place = atomicAdd(&batch_.findCount, 1);
        if (place < kMaxFinds) {
            Find& find = batch_.finds[place];
            find.task = index_;
            find.offset = offset;
            find.version = version;
            ADIT_UNROLL
            for (u32 i = 0; i < (ADIT_EXACT ? Words : 1); ++i) {
                find.digest[i] = digest[i];
            }
        }
    }

private:
    template <u32 Words> ADIT_INLINE bool meetsTarget(const Array<u32, Words>& digest) const {
        bool meets = true;
        ADIT_UNROLL
        for (int i = 7; i >= 0; --i) {
            meets = digest[i] < task_.target[i] || (digest[i] == task_.target[i] && meets);
        }
        return meets;
    }

    Batch& batch_;
    const Task& task_;
    u32 index_;
    u32 leadingTarget_;
};

ADIT_INLINE u32 drawTicket(Batch& batch, u32 task, const volatile u32* hostEpoch, u64 deadline) {
    const u32 ticket = atomicAdd(&batch.queues[task].next, 1);
    if (ticket % kTicketsPerPoll == 0 && ticket < kClosed && (*hostEpoch != batch.epoch || nanoseconds() > deadline)) {
        for (u32 i = 0; i < batch.taskCount; ++i) {
            close(batch.queues[i]);
        }
    }
    return ticket;
}

// The whole block makes a Hasher(const Judge&) for each task, and calls its tryNonce(u64 nonce, u32 offset). It may
// put off weighing a hash until a later call, or until it is destroyed.
template <class Hasher> ADIT_INLINE void serveTasks(Batch& batch, const volatile u32* hostEpoch) {
    __shared__ u32 tickets[2];
    __shared__ u64 deadline;
    if (threadIdx.x == 0) {
        deadline = nanoseconds() + kLongestLaunchNs;
    }
    u32 draws = 0;
    for (u32 visited = 0; visited < batch.taskCount; ++visited) {
        const u32 task = (blockIdx.x + visited) % batch.taskCount;
        const u32 chunkNonces = batch.chunkRounds * blockDim.x;
        const u32 chunks = (batch.tasks[task].count + chunkNonces - 1) / chunkNonces;
        const u64 firstNonce = batch.tasks[task].firstNonce;
        Hasher hasher(Judge(batch, task));
        for (;;) {
            // Two cells take turns, so one barrier a ticket is enough.
            u32& cell = tickets[draws++ % 2];
            if (threadIdx.x == 0) {
                cell = drawTicket(batch, task, hostEpoch, deadline);
            }
            __syncthreads();
            const u32 ticket = cell;
            if (ticket >= chunks) {
                break;
            }
            const u32 end = (ticket + 1) * chunkNonces;
            ADIT_NO_UNROLL
            for (u32 offset = ticket * chunkNonces + threadIdx.x; offset < end; offset += blockDim.x) {
                hasher.tryNonce(firstNonce + offset, offset);
            }
        }
    }
}

// A header in registers, where it has one version; the rolled ones are too many and stay in memory.
template <class Header, bool InRegisters = ADIT_VERSIONS == 1> struct Held { using Type = const Header; };
template <class Header> struct Held<Header, false> { using Type = const Header&; };

} // namespace adit::sweep
