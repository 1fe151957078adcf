#pragma once

#include "cuda/card.h"
#include "cuda/handles.h"
#include "engine/pow/argon2id/layout.h"

namespace adit::cuda {

// What Argon2id may take of a card's memory: what is free, less a reserve for everything else.
u64 laneBudget(u64 freeBytes, u64 totalBytes, bool drivesDesktop, std::optional<double> limitGiB);

// The pool of pages that lanes share, and the tables that go with it.
class LaneMemory {
public:
    // Takes less than the budget if the driver refuses that. Throws an Error, with the numbers, if one lane cannot fit.
    LaneMemory(const Card& card, u32 blocks, const Tuning& tuning);

    [[nodiscard]] const argon2id::Layout& layout() const { return *layout_; }
    [[nodiscard]] u32 pages() const;
    [[nodiscard]] u64 budget() const { return budget_; }
    [[nodiscard]] u64 bytes() const { return pool_->bytes() + tables_.bytes() + latestBlocks_.bytes(); }

    // Those of kernels/argon2id.cu that follow the batch and the epoch.
    [[nodiscard]] std::vector<u64> kernelArguments() const;

private:
    u64 budget_;
    std::shared_ptr<const argon2id::Layout> layout_;
    DeviceMemory tables_;
    DeviceMemory latestBlocks_;
    std::unique_ptr<DeviceMemory> pool_;
};

} // namespace adit::cuda
