#pragma once

#include "engine/pow/portable.h"

#include <mutex>
#include <optional>
#include <set>
#include <vector>

namespace adit {

struct BlockProgress {
    u64 tried = 0;
    std::optional<u32> nonce; // the lowest solution so far
    bool settled = false;     // no lower one is possible
};

// Deals the nonces of many blocks out to devices, in rising order, and knows when a block's lowest solution is certain.
// Thread-safe.
class SolveBoard {
public:
    struct Claim {
        std::size_t block = 0;
        u64 first = 0;
        u64 count = 0;
    };

    // Each block has the nonces [0, nonces).
    SolveBoard(std::size_t blocks, u64 nonces, std::size_t devices);

    // A range of a block that is not among `held`, unless the device holds its fair share already. Devices share a
    // block only when there are too few to go round, since what one tries past another's solution is wasted.
    std::optional<Claim> claim(const std::set<std::size_t>& held, u64 wanted);

    void addTried(std::size_t block, u64 nonces);
    void addSolution(std::size_t block, u32 nonce);
    // All of the claim has been tried, up to its lowest solution or a lower one.
    void release(const Claim& claim);
    [[nodiscard]] bool pointless(const Claim& claim) const;

    [[nodiscard]] std::vector<BlockProgress> progress() const;

private:
    struct Entry {
        BlockProgress progress;
        u64 next = 0;
        std::set<u64> claimed; // by their first nonces
    };

    u64 nonces_;
    std::size_t devices_;
    mutable std::mutex mutex_;
    std::vector<Entry> entries_;
    std::set<std::size_t> open_; // with nonces left to deal
};

} // namespace adit
