#include "engine/pow/argon2id/layout.h"

#include "engine/pow/argon2id/rules.h"

#include <algorithm>

namespace adit::argon2id {

namespace {

// From the last block down, since leaving a block out binds only the earlier block that it mixes in.
std::vector<bool> chooseStored(const std::vector<u32>& references, u32 maxSteps) {
    std::vector<bool> stored(references.size());
    u32 run = 0;
    for (std::size_t index = references.size() - 1; index >= 2; --index) {
        if (stored[index] || run == maxSteps) {
            stored[index] = true;
            run = 0;
        } else {
            stored[references[index]] = true;
            ++run;
        }
    }
    return stored;
}

} // namespace

Layout::Layout(u32 blocks, u32 maxSteps) : placements_(blocks / 2), sources_(blocks / 2) {
    const std::vector<u32> references = firstHalfReferences(blocks);
    const std::vector<bool> stored = chooseStored(references, maxSteps);
    placements_[1] = {1, 0, 0, 0};
    for (u32 index = 2; index < references.size(); ++index) {
        const Placement previous = placements_[index - 1];
        sources_[index] = placements_[references[index]];
        placements_[index] = stored[index] ? Placement(previous.base() + 1, 0, 0, 0)
                                           : Placement(previous.base(), sources_[index].base(), previous.reference(),
                                                       previous.steps() + 1);
    }
}

u32 Layout::slotsUpTo(u32 end) const {
    const u32 inFirstHalf = std::min(end, blocks() / 2);
    return end == 0 ? 0 : placements_[inFirstHalf - 1].base() + 1 + (end - inFirstHalf);
}

} // namespace adit::argon2id
