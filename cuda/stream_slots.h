#pragma once

#include "cuda/kernel.h"
#include "cuda/processor_set.h"

#include <array>
#include <atomic>

namespace adit::cuda {

// The GPU's side of the pipeline. Each slot's pinned buffer goes up on one stream, is worked on by a kernel on a second
// and comes back on a third, so the copies of one batch overlap the kernels of its neighbours.
class StreamSlots {
public:
    struct Launch {
        FunctionObject* function = nullptr;
        u32 blocks = 0;
        u32 blockThreads = 0;
        std::size_t bytes = 0; // of the buffer, in use
        // The kernel gets the buffer, the epoch word and then these.
        std::vector<u64> arguments{};
        u32 blockRows = 1; // each of blockThreads
    };
    struct Timing {
        Seconds busy;
        Seconds idle;
    };

    StreamSlots(const Card& card, std::size_t bufferBytes);
    // Cuts the launches in flight short, and waits for them.
    ~StreamSlots();
    StreamSlots(const StreamSlots&) = delete;
    StreamSlots& operator=(const StreamSlots&) = delete;

    template <class Batch> Batch& buffer(Slot slot) { return *static_cast<Batch*>(slots_.at(slot).host.get()); }

    // With no launch in flight. Returns the number of SMs that launches then have.
    u32 runOn(const Card& card, std::optional<DevicePart> part);
    void submit(Slot slot, Launch launch);
    Timing await(Slot slot);

    // A kernel leaves early once the epoch differs from the one in its batch. These two are thread-safe.
    [[nodiscard]] u32 epoch() const { return *epoch_; }
    void advanceEpoch() noexcept { ++*epoch_; }

    [[nodiscard]] std::size_t deviceBytes() const { return device_.bytes(); }

private:
    struct Resources {
        Pinned<void> host;
        Event uploaded = makeEvent();
        Event started{};
        Event finished{};
        Event downloaded = makeEvent();
    };

    DeviceMemory device_;
    Pinned<std::atomic<u32>> epoch_;
    Stream upload_ = makeStream();
    std::unique_ptr<ProcessorSet> compute_;
    Stream download_ = makeStream();
    std::array<Resources, kSlots> slots_;
    Event previousFinished_;
};

} // namespace adit::cuda
