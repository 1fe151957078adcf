#pragma once

#include "engine/pow/bitcoin/header.h"
#include "engine/settings/plan.h"
#include "engine/solver/solve_board.h"
#include "engine/sources/block_file/block_file.h"

#include <atomic>

namespace adit {

// Finds each block's lowest valid SHA-256d nonce, on all of a plan's devices at once.
class Solver {
public:
    struct Summary {
        std::vector<std::optional<u32>> nonces;
        Seconds searchTime{};
        u64 hashes = 0;
        u64 wasted = 0; // tried past a solution
    };

    Solver(std::vector<block_file::Block> blocks, std::vector<DevicePtr> devices, Plan plan,
           u64 nonces = bitcoin::kNonces);

    // Blocks until it is done; nothing if it was stopped. Throws an Error if a device fails.
    std::optional<Summary> run(const std::stop_token& stop = {});

    // From any thread.
    [[nodiscard]] std::vector<BlockProgress> progress() const { return board_.progress(); }

private:
    // Returns when its search began.
    Clock::time_point serve(Device& device, const std::stop_token& stop);

    std::vector<block_file::Block> blocks_;
    std::vector<DevicePtr> devices_;
    Plan plan_;
    SolveBoard board_;
    std::atomic<Clock::time_point> lastBatch_;
};

} // namespace adit
