#pragma once

#include "engine/pow/argon2id/placement.h"

#include <memory>
#include <vector>

namespace adit::argon2id {

// Which blocks of a hash a lane stores, and in which slots.
//
// Memory limits the number of lanes, and the first half's references are the same for every hash. So about half of
// its blocks are left out, chosen so that at most `maxSteps` compressions of stored blocks bring any of them back.
class Layout {
public:
    Layout(u32 blocks, u32 maxSteps);
    // One for all who ask at the same time.
    static std::shared_ptr<const Layout> shared(u32 blocks, u32 maxSteps);

    [[nodiscard]] u32 blocks() const { return 2 * static_cast<u32>(placements_.size()); }
    // For each first-half block: its placement, and the block that it mixes in.
    [[nodiscard]] const std::vector<Placement>& placements() const { return placements_; }
    [[nodiscard]] const std::vector<u32>& references() const { return references_; }

    // What a lane needs to hold blocks [0, end).
    [[nodiscard]] u32 slotsUpTo(u32 end) const;
    [[nodiscard]] u32 pagesUpTo(u32 end) const { return (slotsUpTo(end) + kPageBlocks - 1) / kPageBlocks; }

private:
    std::vector<u32> references_;
    std::vector<Placement> placements_;
};

} // namespace adit::argon2id
