#pragma once

#include "engine/cpu/thread_team.h"
#include "engine/devices/lane_search.h"
#include "engine/pow/argon2id/arena.h"

#include <stop_token>

namespace adit {

// Argon2id with a relay of lanes on each thread.
class CpuLanes final : public LaneSearch {
public:
    // Runs fewer threads if RAM is short, and several lanes on each if it is plentiful.
    CpuLanes(const SearchSpec& spec, const Tuning& tuning, InstructionSet set, u32 threads);
    ~CpuLanes() override { stop_.request_stop(); }

    void interrupt(Interruption why) noexcept override;
    bool adjust(const Tuning& tuning) override;
    [[nodiscard]] SearchFacts facts() const override;

private:
    std::optional<u32> claimLane() override;
    void cancelLane(u32 lane) override { relays_.at(lane / lanesPerThread()).cancel(lane % lanesPerThread()); }
    std::vector<Stage> planStages(Seconds budget) override;
    void launch(Slot slot, const std::vector<Stage>& stages) override;
    Outcome await(Slot slot, const std::vector<Stage>& stages) override;

    [[nodiscard]] u32 lanesPerThread() const { return depth_ + 1; }
    void runStages(u32 thread, const std::vector<Stage>& stages, std::vector<QByteArray>& digests);

    Tuning tuning_;
    u32 depth_;
    std::vector<std::unique_ptr<argon2id::Arena>> arenas_; // one for each thread, as are the relays
    std::vector<argon2id::Relay> relays_;
    double hashesPerThreadSecond_;
    u32 legsInFirstHalf_ = 1;
    std::array<std::vector<QByteArray>, kSlots> digests_;
    std::stop_source stop_;
    ThreadTeam team_;
};

} // namespace adit
