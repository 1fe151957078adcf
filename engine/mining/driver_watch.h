#pragma once

#include "engine/base/background.h"

#include <optional>

namespace adit {

// Waits for a GPU driver that failed to start. It stays failed for the life of a process, so `countGpus` asks a new
// one.
class DriverWatch {
public:
    DriverWatch(std::function<std::size_t()> countGpus, Seconds firstWait)
        : countGpus_(std::move(countGpus)), firstWait_(firstWait) {}

    // Call often while GPUs are wanted. Returns true once a new process finds more of them than `known`.
    bool poll(std::size_t known);

    // The waits grow with this, also across a restart that did not help.
    int tries = 0;

private:
    std::function<std::size_t()> countGpus_;
    Seconds firstWait_;
    std::optional<Clock::time_point> nextTry_;
    std::optional<BackgroundCall<std::size_t>> counting_;
};

} // namespace adit
