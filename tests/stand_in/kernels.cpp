#include "tests/stand_in/kernels.h"

#include <thread>

namespace adit::stand_in {

Launch::Launch(Card& card, Kernel kernel, u32 processors, u32 blocks, u32 blockThreads,
               std::span<void* const> arguments)
    : card_(card), kernel_(std::move(kernel)), processors_(processors), blocks_(blocks), blockThreads_(blockThreads),
      batch_(arguments[0]), hostEpoch_(static_cast<const std::atomic<u32>*>(arguments[1])),
      pool_(arguments.size() > 2 ? arguments[2] : nullptr) {}

Clock::time_point Launch::run(Clock::time_point start) {
    time_ = start;
    if (kernel_.isOf("argon2id")) {
        runArgon2id();
    } else {
        runSweep();
    }
    return time_;
}

bool Launch::miscomputes() const {
    return card_.miscomputes || (kernel_.registerCap != 0 && kernel_.registerCap == card_.brokenCap);
}

double Launch::speed() const {
    const u32 crowding = (blocks_ - 1) / processors_;
    const double ofKernel = kernel_.isOf("argon2id")
                                ? 1 / (1 + crowding * card_.crowdingCost)
                                : (kernel_.constant("doubles") != 0 ? card_.speedWithDoubles.load() : 1) * processors_ /
                                      card_.model.processors;
    return ofKernel * (kernel_.registerCap != 0 && kernel_.registerCap == card_.fastestCap ? 1.1 : 1) *
           (blockThreads_ == card_.fastestBlockThreads ? 1.1 : 1);
}

void Launch::spend(double seconds) {
    time_ += std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(seconds * card_.timeScale));
    std::this_thread::sleep_until(time_);
}

} // namespace adit::stand_in
