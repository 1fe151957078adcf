#pragma once

#include "engine/jobs/share_checker.h"
#include "engine/mining/worker_link.h"

namespace adit {

struct WorkerSetup {
    DevicePtr device;
    std::shared_ptr<WorkerLink> link;
    ShareChecker::Inbox inbox;
    TuningCache tuningCache;
    // From the workers before this one in the run.
    u32 retunesServed = 0;
    std::optional<Tuning> fallback{}; // worked, while the ordered tuning did not
};

// The life of one device's thread: mines as ordered until it is stopped or the device fails, and then frees all that it
// held. A failure is reported through the link.
void runWorker(const WorkerSetup& setup, const std::stop_token& stop);

} // namespace adit
