#pragma once

#include "engine/pow/portable.h"

// What the host and a sweep kernel exchange for one launch.
namespace adit::sweep {

constexpr u32 kMaxTasks = 64;
constexpr u32 kMaxFinds = 512;
constexpr u32 kPreparedBytes = 1040;
// Set in a queue's counter, so that no ticket drawn afterwards names a chunk.
constexpr u32 kClosed = 1U << 31;
constexpr u32 kNone = ~0U;

// A run of nonces under one header.
struct alignas(16) Task {
    Array<u8, kPreparedBytes> header;
    Array<u32, 8> target;
    u64 firstNonce;
    u32 count;
    u32 settles; // whether the lowest solution ends the task
};

// Hands out a task's chunks in ascending order, so the nonces tried are always a prefix of the task.
struct Queue {
    u32 next;
    u32 closedAt; // `next` when the queue was closed, or kNone
    u32 lowest;   // offset of the lowest solution of a task that settles, or kNone
};

struct Find {
    u32 task;
    u32 offset;
    u32 version;
    Array<u32, 16> digest; // only the first word, unless the kernel is exact
};

struct Batch {
    u32 taskCount;
    u32 chunkRounds; // nonces that each thread tries for one ticket
    u32 epoch;
    u32 findCount; // counts on past kMaxFinds
    Array<Queue, kMaxTasks> queues;
    Array<Find, kMaxFinds> finds;
    Array<Task, kMaxTasks> tasks;
};

} // namespace adit::sweep
