#pragma once

#include "engine/pow/argon2id/relay.h"
#include "engine/pow/argon2id/vector_fill.h"
#include "engine/system/host.h"

#include <QByteArray>

#include <stop_token>
#include <vector>

namespace adit::argon2id {

// The memory of one thread's hashes on the CPU, kept from hash to hash. Each lane has a first half of its own, and
// they pass the second halves on.
class Arena {
public:
    static constexpr u64 kLeftToOthers = 768ULL << 20; // of the RAM that is available

    // `depth` is a Relay's. Throws an Error, with the numbers, if the arena would drive the machine into swap.
    Arena(u32 blocks, InstructionSet set, u32 depth = 0);
    ~Arena();
    Arena(const Arena&) = delete;
    Arena& operator=(const Arena&) = delete;

    static u64 bytesFor(u32 blocks, u32 depth = 0);
    // How many more arenas of this size the machine has room for.
    static u32 roomFor(u32 blocks, u32 depth = 0);

    void begin(u32 lane, const QByteArray& header, u64 nonce);
    // Runs what a Relay has planned, or one lane to any end. A lane without a leg is given up. False if it was stopped.
    bool run(const std::vector<Relay::Leg>& legs, const std::stop_token& stop);
    [[nodiscard]] QByteArray digest(u32 lane) const;

private:
    struct Lane {
        Cursor cursor;
        std::optional<u32> secondHalf;
    };

    void giveSecondHalf(Lane& lane, const std::vector<Relay::Leg>& legs);
    void noteWritten(u32 half, u32 blocks);

    u32 half_;
    InstructionSet set_;
    host::Mapping memory_;
    std::vector<u32> references_;
    std::vector<Lane> lanes_;
    std::vector<u32> written_; // the blocks of each half of memory that the system has had to provide
};

} // namespace adit::argon2id
