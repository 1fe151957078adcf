#pragma once

#include "engine/pow/bitcoin/header.h"
#include "engine/settings/plan.h"
#include "engine/solver/range_dealer.h"
#include "engine/sources/block_file/block_file.h"
#include "engine/supervision/supervision_times.h"

namespace adit {

// Finds each block's lowest valid SHA-256d nonce, on all of a plan's devices at once. They are supervised as in mining,
// and the others take over from one that rests, hangs or fails.
class Solver {
public:
    struct Summary {
        std::vector<std::optional<u32>> nonces;
        Seconds searchTime{};
        u64 hashes = 0;
        u64 wasted = 0; // tried past a solution
    };

    Solver(std::vector<block_file::Block> blocks, std::vector<DevicePtr> devices, Plan plan,
           u64 nonces = bitcoin::kNonces, const SupervisionTimes& times = {});

    // Blocks until it is done; nothing if it was stopped. Throws an Error if a device miscomputes, or none is left.
    std::optional<Summary> run(const std::stop_token& stop = {});

    // From any thread.
    [[nodiscard]] std::vector<BlockProgress> progress() const;

private:
    struct Task;
    class BlockFeed;

    std::shared_ptr<Task> task_;
    std::vector<DevicePtr> devices_;
    Plan plan_;
    SupervisionTimes times_;
};

} // namespace adit
