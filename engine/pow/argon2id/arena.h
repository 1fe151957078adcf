#pragma once

#include "engine/pow/argon2id/layout.h"
#include "engine/pow/argon2id/vector_fill.h"
#include "engine/system/host.h"

#include <QByteArray>

#include <span>
#include <stop_token>

namespace adit::argon2id {

// A pool of pages in RAM, and the hashes that run in it. Threads may run hashes that hold different pages.
class Arena {
public:
    static constexpr u64 kLeftToOthers = 768ULL << 20; // of the RAM that is available

    struct Leg {
        Cursor* hash = nullptr;
        u32 end = 0; // block
    };

    // Throws an Error if the system refuses the memory.
    Arena(std::shared_ptr<const Layout> layout, u32 pages, InstructionSet set);
    ~Arena() { countAsWritten(unwrittenPages_); }
    Arena(const Arena&) = delete;
    Arena& operator=(const Arena&) = delete;

    // What further arenas may take without driving the machine into swap.
    static u64 spareBytes();
    // The system provides a page only when it is first written, and counts it as available until then.
    void countAsWritten(u32 pages);

    // A hash that is given none has the pool's first pages, in order.
    static void givePages(Cursor& hash, std::span<const u16> pages);
    void begin(Cursor& hash, const QByteArray& header, u64 nonce) const;
    // Takes the hashes on in turns, so that each computes while the others wait for memory. False if it was stopped.
    [[nodiscard]] bool run(std::span<const Leg> legs, const std::stop_token& stop) const;
    static QByteArray digest(const Cursor& hash);

private:
    std::shared_ptr<const Layout> layout_;
    InstructionSet set_;
    u32 unwrittenPages_;
    host::Mapping memory_;
    Team shared_; // what all of its teams have in common
};

} // namespace adit::argon2id
