#include "engine/pow/argon2id/arena.h"

#include "engine/base/bytes.h"
#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/pow/argon2id/rules.h"

#include <algorithm>
#include <atomic>
#include <stdexcept>
#include <utility>

namespace adit::argon2id {
namespace {

// Mapped by arenas but not yet written, so the system still counts it as available.
std::atomic<u64>& promisedBytes() {
    static std::atomic<u64> bytes;
    return bytes;
}

u64 spareBytes() {
    const u64 spokenFor = promisedBytes() + Arena::kLeftToOthers;
    return std::max(host::availableMemory(), spokenFor) - spokenFor;
}

u32 halvesFor(u32 depth) {
    return depth + 1 + std::max(depth, 1U);
}

} // namespace

Arena::Arena(u32 blocks, InstructionSet set, u32 depth)
    : half_(blocks / 2), set_(set), lanes_(depth + 1), written_(halvesFor(depth)) {
    const u64 bytes = bytesFor(blocks, depth);
    if (const u64 spare = spareBytes(); spare < bytes) {
        throw Error(Text::tr("Argon2id needs %1 of RAM for each hash on the CPU, and only %2 can be spared")
                        .arg(formatBytes(static_cast<double>(bytes)), formatBytes(static_cast<double>(spare))));
    }
    memory_ = host::mapMemory(bytes);
    references_ = firstHalfReferences(blocks);
    promisedBytes() += bytes;
}

Arena::~Arena() {
    for (u32 half = 0; half < written_.size(); ++half) {
        noteWritten(half, half_);
    }
}

u64 Arena::bytesFor(u32 blocks, u32 depth) {
    return u64{halvesFor(depth)} * (blocks / 2) * kBlockBytes;
}

u32 Arena::roomFor(u32 blocks, u32 depth) {
    return static_cast<u32>(spareBytes() / bytesFor(blocks, depth));
}

void Arena::begin(u32 lane, const QByteArray& header, u64 nonce) {
    Cursor& cursor = (lanes_.at(lane) = {}).cursor;
    cursor.shifts[0] = lane * half_;
    const Array<Block, 2> first = firstBlocks(2 * half_, spanOf(header), nonce);
    for (; cursor.next < 2; ++cursor.next) {
        cursor.latest = inCpuOrder(first[cursor.next]);
        static_cast<Block*>(memory_.get())[cursor.shifts[0] + cursor.next] = cursor.latest;
    }
}

bool Arena::run(const std::vector<Relay::Leg>& legs, const std::stop_token& stop) {
    constexpr u32 kRoundsPerLook = 4096;
    const auto fillRounds = forInstructionSet(set_, []<InstructionSet Set> { return &fill<Set>; });
    while (!stop.stop_requested()) {
        Team team{static_cast<Block*>(memory_.get()), references_.data(), half_};
        u32 earlyBlocks = 0;
        u32 rounds = kRoundsPerLook;
        for (const Relay::Leg& leg : legs) {
            Lane& lane = lanes_.at(leg.lane);
            const u32 next = lane.cursor.next;
            noteWritten(leg.lane, std::min(next, half_));
            if (lane.secondHalf) {
                noteWritten(*lane.secondHalf, next - half_);
            }
            if (next < std::min(leg.end, half_)) {
                team.early = &lane.cursor;
                earlyBlocks = std::min(leg.end, half_) - next;
            } else if (next < leg.end) {
                giveSecondHalf(lane, legs);
                team.late[team.lateCount++] = &lane.cursor;
                rounds = std::min(rounds, leg.end - next);
            }
        }
        if (earlyBlocks < team.earlyPace()) {
            team.lateCount = 0;
        }
        if (team.early == nullptr && team.lateCount == 0) {
            return true;
        }
        fillRounds(team, team.early == nullptr ? rounds : std::min(rounds, earlyBlocks / team.earlyPace()));
    }
    return false;
}

QByteArray Arena::digest(u32 lane) const {
    return bytesOf(tagOf(inPlainOrder(lanes_.at(lane).cursor.latest)));
}

void Arena::giveSecondHalf(Lane& lane, const std::vector<Relay::Leg>& legs) {
    for (auto half = static_cast<u32>(lanes_.size()); !lane.secondHalf; ++half) {
        if (half == written_.size()) {
            throw std::logic_error("More hashes are in their second half than the arena's depth");
        }
        if (std::ranges::none_of(legs, [&](const Relay::Leg& leg) { return lanes_[leg.lane].secondHalf == half; })) {
            lane.secondHalf = half;
            lane.cursor.shifts[1] = (half - 1) * half_;
        }
    }
}

void Arena::noteWritten(u32 half, u32 blocks) {
    if (blocks > written_[half]) {
        promisedBytes() -= u64{blocks - std::exchange(written_[half], blocks)} * kBlockBytes;
    }
}

} // namespace adit::argon2id
