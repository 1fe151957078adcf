#pragma once

#include "engine/supervision/feed.h"
#include "engine/supervision/worker_link.h"

namespace adit {

struct WorkerSetup {
    DevicePtr device;
    std::shared_ptr<WorkerLink> link;
    std::shared_ptr<TuningController> tuning; // the worker's alone while it runs
    MakeFeed makeFeed;
    Seconds longestCompile{};
};

// The life of one worker's thread: works as ordered until it is stopped or the device fails, hands in what the batches
// in flight have found, and frees all that it held. A failure is reported through the link.
void runWorker(const WorkerSetup& setup, const std::stop_token& stop);

} // namespace adit
