#pragma once

#include "engine/cpu/crew.h"
#include "engine/devices/lane_search.h"
#include "engine/pow/argon2id/arena.h"

#include <atomic>

namespace adit {

// Argon2id with one thread and one arena for each lane.
class CpuLanes final : public LaneSearch {
public:
    // Runs fewer lanes than `threads` if RAM is short.
    CpuLanes(const SearchSpec& spec, const Tuning& tuning, InstructionSet set, u32 threads);
    ~CpuLanes() override { stopped_ = true; }

    void interrupt(Interruption why) noexcept override;
    bool adjust(const Tuning& tuning) override;
    [[nodiscard]] SearchFacts facts() const override;

private:
    std::optional<u32> claimLane() override;
    void cancelLane(u32 lane) override { planned_.at(lane).reset(); }
    std::vector<Stage> planStages(Seconds budget) override;
    void launch(Slot slot, const std::vector<Stage>& stages) override;
    Outcome await(Slot slot, const std::vector<Stage>& stages) override;

    QByteArray runStage(const Stage& stage);

    Tuning tuning_;
    std::vector<std::unique_ptr<argon2id::Arena>> arenas_;
    std::vector<std::optional<u32>> planned_; // for each lane that is taken, the blocks planned so far
    double hashesPerLaneSecond_;
    u32 stageCount_ = 1;
    std::array<std::vector<QByteArray>, kSlots> digests_;
    std::atomic<bool> stopped_ = false;
    Crew crew_;
};

} // namespace adit
