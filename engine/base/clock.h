#pragma once

#include <chrono>

namespace adit {

using namespace std::chrono_literals;

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;
using Milliseconds = std::chrono::milliseconds;

inline Seconds since(Clock::time_point start) {
    return Clock::now() - start;
}

inline Clock::time_point after(Seconds delay) {
    return Clock::now() + std::chrono::duration_cast<Clock::duration>(delay);
}

} // namespace adit
