#pragma once

#include "engine/base/integers.h"

#include <map>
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
class RangeDealer {
public:
    struct Claim {
        u64 id = 0;
        std::size_t device = 0;
        std::size_t block = 0;
        u64 first = 0;
        u64 count = 0;
    };

    // Each block has the nonces [0, nonces).
    RangeDealer(std::size_t blocks, u64 nonces, std::size_t devices);

    // A range of a block that is not among `held`, unless the device holds its fair share already. Devices share a
    // block only when there are too few to go round, since what one tries past another's solution is wasted.
    std::optional<Claim> claim(std::size_t device, const std::set<std::size_t>& held, u64 wanted);

    // The claim's next nonces have been tried. Any solution among them must be added first.
    void addTried(const Claim& claim, u64 nonces);
    void addSolution(std::size_t block, u32 nonce);
    // All of the claim has been tried, up to its lowest solution or a lower one.
    void release(const Claim& claim);
    [[nodiscard]] bool pointless(const Claim& claim) const;
    // What a device has not tried of its claims is dealt again, before anything else.
    void takeBack(std::size_t device);

    [[nodiscard]] bool finished() const;
    [[nodiscard]] std::vector<BlockProgress> progress() const;

private:
    struct Entry {
        BlockProgress progress;
        u64 next = 0;
        std::map<u64, u64> untried; // the first such nonce of each claim, by id, also of those taken back
    };

    void settle(std::size_t block);

    u64 nonces_;
    std::size_t devices_;
    mutable std::mutex mutex_;
    std::vector<Entry> entries_;
    std::set<std::size_t> open_; // with nonces left to deal
    std::map<u64, Claim> out_;   // by id
    std::vector<Claim> takenBack_;
    u64 lastId_ = 0;
    std::size_t settled_ = 0;
};

} // namespace adit
