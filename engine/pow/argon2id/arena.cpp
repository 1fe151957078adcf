#include "engine/pow/argon2id/arena.h"

#include "engine/base/bytes.h"
#include "engine/pow/argon2id/rules.h"

#include <algorithm>
#include <atomic>

namespace adit::argon2id {
namespace {

std::atomic<u64>& unwrittenBytes() {
    static std::atomic<u64> bytes;
    return bytes;
}

} // namespace

Arena::Arena(std::shared_ptr<const Layout> layout, u32 pages, InstructionSet set)
    : layout_(std::move(layout)), set_(set), unwrittenPages_(pages) {
    const u32 leftOut = layout_->blocks() - layout_->slotsUpTo(layout_->blocks());
    const std::span<const Placement> table = leftOut == 0 ? std::span<const Placement>() : layout_->placements();
    memory_ = host::mapMemory(pages * kPageBytes + table.size_bytes());
    // The table is looked up at random, so it too must lie in huge pages.
    auto* const placements = static_cast<Placement*>(memory_.get()) + pages * kPageBytes / sizeof(Placement);
    std::ranges::copy(table, placements);
    shared_ = {.memory = static_cast<Block*>(memory_.get()),
               .references = layout_->references().data(),
               .half = layout_->blocks() / 2,
               .placements = placements,
               .leftOut = leftOut};
    unwrittenBytes() += pages * kPageBytes;
}

u64 Arena::spareBytes() {
    const u64 spokenFor = unwrittenBytes() + kLeftToOthers;
    return std::max(host::availableMemory(), spokenFor) - spokenFor;
}

void Arena::countAsWritten(u32 pages) {
    pages = std::min(pages, unwrittenPages_);
    unwrittenPages_ -= pages;
    unwrittenBytes() -= pages * kPageBytes;
}

void Arena::givePages(Cursor& hash, std::span<const u16> pages) {
    for (u32 page = 0; page < pages.size(); ++page) {
        hash.shifts[page] = (pages[page] - page) * kPageBlocks;
    }
}

void Arena::begin(Cursor& hash, const QByteArray& header, u64 nonce) const {
    const Array<Block, 2> first = firstBlocks(layout_->blocks(), spanOf(header), nonce);
    for (hash.next = 0; hash.next < 2; ++hash.next) {
        shared_.memory[hash.shifts[0] + hash.next] = hash.latest = inCpuOrder(first[hash.next]);
    }
}

bool Arena::run(std::span<const Leg> legs, const std::stop_token& stop) const {
    constexpr u32 kRoundsPerLook = 4096;
    const auto fillRounds = forInstructionSet(set_, []<InstructionSet Set> { return &fill<Set>; });
    while (!stop.stop_requested()) {
        Team team = shared_;
        u32 earlyBlocks = 0;
        u32 rounds = kRoundsPerLook;
        for (const auto& [hash, end] : legs) {
            if (hash->next < std::min(end, team.half)) {
                team.early = hash;
                earlyBlocks = std::min(end, team.half) - hash->next;
            } else if (hash->next < end && team.lateCount < (team.leftOut == 0 ? kMaxDepth : 1)) {
                team.late[team.lateCount++] = hash;
                rounds = std::min(rounds, end - hash->next);
            }
        }
        if (team.early != nullptr && (earlyBlocks < team.earlyPace() || team.leftOut != 0)) {
            team.lateCount = 0;
        }
        if (team.early == nullptr && team.lateCount == 0) {
            return true;
        }
        fillRounds(team, team.early == nullptr ? rounds : std::min(rounds, earlyBlocks / team.earlyPace()));
    }
    return false;
}

QByteArray Arena::digest(const Cursor& hash) {
    return bytesOf(tagOf(inPlainOrder(hash.latest)));
}

} // namespace adit::argon2id
