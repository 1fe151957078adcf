#include "engine/pow/argon2id/layout.h"

#include "engine/pow/argon2id/rules.h"

#include <algorithm>
#include <map>
#include <mutex>

#include <QFile>

namespace adit::argon2id {
namespace {

// The most steps that each block may take to rebuild; one with none is stored. A block can be left out if one of its
// two inputs is stored and the other takes a step less. That binds only earlier blocks, so the last is decided first.
std::vector<u8> allowedSteps(const std::vector<u32>& references, u32 maxSteps) {
    std::vector<u8> allowed(references.size(), maxSteps);
    allowed[0] = allowed[1] = 0;
    // By itself this leaves out 51%. For the network's size, tests/programs/choose_stored_blocks.cpp has searched for
    // blocks to store that let it leave out more.
    QFile file(":/argon2id/stored_blocks.bin");
    const QByteArray stored =
        2 * references.size() == kMaxBlocks && file.open(QIODevice::ReadOnly) ? file.readAll() : "";
    for (qsizetype index = 0; index < 8 * stored.size(); ++index) {
        allowed.at(index) = (stored[index / 8] >> index % 8 & 1) != 0 ? 0 : allowed[index];
    }
    for (std::size_t index = references.size() - 1; index >= 2; --index) {
        if (allowed[index] == 0) {
            continue;
        }
        u8& previous = allowed[index - 1];
        u8& reference = allowed[references[index]];
        u8& rebuilt = previous == 0 ? reference : previous;
        (previous == 0 ? previous : reference) = 0;
        rebuilt = std::min<u8>(rebuilt, allowed[index] - 1);
    }
    return allowed;
}

} // namespace

Layout::Layout(u32 blocks, u32 maxSteps) : references_(firstHalfReferences(blocks)), placements_(blocks / 2) {
    const std::vector<u8> allowed = allowedSteps(references_, maxSteps);
    u32 stored = 0;
    for (u32 index = 0; index < placements_.size(); ++index) {
        if (allowed[index] == 0) {
            placements_[index] = Placement(stored++);
            continue;
        }
        const Placement previous = placements_[index - 1];
        const Placement reference = placements_[references_[index]];
        placements_[index] =
            reference.steps() == 0 ? previous.mixedWith(reference.base()) : reference.mixedWith(previous.base());
    }
}

std::shared_ptr<const Layout> Layout::shared(u32 blocks, u32 maxSteps) {
    static std::mutex mutex;
    static std::map<std::pair<u32, u32>, std::weak_ptr<const Layout>> inUse;
    const std::scoped_lock lock(mutex);
    std::shared_ptr<const Layout> layout = inUse[{blocks, maxSteps}].lock();
    if (!layout) {
        inUse[{blocks, maxSteps}] = layout = std::make_shared<Layout>(blocks, maxSteps);
    }
    return layout;
}

u32 Layout::slotsUpTo(u32 end) const {
    const u32 inFirstHalf = std::min(end, blocks() / 2);
    const auto lastStored = std::find_if(placements_.rend() - inFirstHalf, placements_.rend(),
                                         [](const Placement& placement) { return placement.steps() == 0; });
    return end == 0 ? 0 : lastStored->base() + 1 + (end - inFirstHalf);
}

} // namespace adit::argon2id
