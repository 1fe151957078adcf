#pragma once

#include "tests/stand_in/machine.h"
#include "tests/stand_in/stream.h"

#include <span>
#include <string>

// What the kernels in cuda/kernels do to their batches, by the CPU's arithmetic.
namespace adit::stand_in {

struct Kernel {
    std::string name; // as KernelSource's
    u32 registerCap = 0;

    [[nodiscard]] bool isOf(const std::string& file) const { return name.starts_with(file + '_'); }
    [[nodiscard]] u32 constant(const std::string& which) const {
        return std::stoul(name.substr(name.find('_' + which) + 1 + which.size()));
    }
};

// A launch under way.
class Launch {
public:
    Launch(Card& card, Kernel kernel, u32 processors, u32 blocks, u32 blockThreads, std::span<void* const> arguments);

    // Returns once the card would have finished, and says when that was.
    Clock::time_point run(Clock::time_point start);

    static u32 argumentCount(const Kernel& kernel) { return kernel.isOf("argon2id") ? 6 : 2; }

private:
    void runSweep();
    void runArgon2id();

    [[nodiscard]] bool miscomputes() const;
    [[nodiscard]] bool interrupted(u32 epoch) const { return *hostEpoch_ != epoch; }
    [[nodiscard]] double speed() const;
    // Lets so much of the card's own time pass.
    void spend(double seconds);

    Card& card_;
    Kernel kernel_;
    u32 processors_;
    u32 blocks_;
    u32 blockThreads_;
    void* batch_;
    const std::atomic<u32>* hostEpoch_;
    void* pool_ = nullptr;
    Clock::time_point time_{};
};

// Between two looks at the epoch.
constexpr double kStepSeconds = 0.004;

} // namespace adit::stand_in
