#pragma once

#include "engine/base/clock.h"
#include "engine/base/integers.h"

#include <QString>

#include <vector>

namespace adit {

// All that follows, above the devices, from how an algorithm's hashes are run: as a sweep or in lanes.
struct SearchKind {
    // What autotune tries on a GPU, beside the length of a launch.
    struct Trials {
        u32 registerCaps = 0; // steps below the compiler's own choice
        std::vector<u32> blockThreads{};
        std::vector<double> stageSkews{};
        std::vector<u32> fewerLanes{};
        u32 rounds = 0;
        Seconds typicalTime{};
    };

    const char* batchUnit = nullptr;   // for Text::tr
    const char* batchFormat = nullptr; // likewise, with a place for the number
    u64 typicalBatch = 0;
    u32 typicalLanes = 0;
    bool lanesTakeMemory = false; // so that limits on either matter, on the CPU too

    double checksPerSecond = 0;        // a first guess at what one thread manages
    std::size_t mostWaitingChecks = 0; // further shares are dropped

    // Practice aims at a share in this time, but asks for so many hashes at least, so that checks cost a CPU little.
    Seconds practiceInterval{};
    double leastPracticeHashes = 1;
    u32 sharesToJudgeRate = 0;

    bool needsExactKernel = false; // to report whole digests
    u64 knownAnswerNeighbours = 0; // the nonces on each side that its test also tries
    Trials trials{};

    static const SearchKind& sweep();
    static const SearchKind& lanes();
};

} // namespace adit
