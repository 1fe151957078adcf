#pragma once

#include "engine/base/integers.h"

#include <QByteArray>

#include <deque>
#include <memory>
#include <mutex>
#include <optional>

namespace adit {

// The same range of nonces under each of several headers. A "roll" picks the header, as by extranonce2.
struct NonceSpace {
    u64 first = 0;
    u64 count = 0;
    u64 rolls = 1;

    bool operator==(const NonceSpace&) const = default;
};

struct NonceRun {
    u64 roll = 0;
    u64 first = 0;
    u64 count = 0;
};

// Deals a job's nonces out to devices, each nonce once. Thread-safe.
class NonceCursor {
public:
    explicit NonceCursor(NonceSpace space) : space_(space) {}

    // Fewer than wanted at the end of a roll, and nothing once all are gone.
    std::optional<NonceRun> take(u64 wanted);

    [[nodiscard]] const NonceSpace& space() const { return space_; }
    [[nodiscard]] double fractionUsed() const;

private:
    NonceSpace space_;
    mutable std::mutex mutex_;
    u64 roll_ = 0;
    u64 used_ = 0; // of this roll
};

// Pools send the same work again, under a new difficulty or after a reconnect. Going on from where it was left keeps
// a share from being found twice.
class CursorMemory {
public:
    std::shared_ptr<NonceCursor> cursorFor(const QByteArray& firstHeader, NonceSpace space);

private:
    std::deque<std::pair<QByteArray, std::shared_ptr<NonceCursor>>> recent_;
};

} // namespace adit
