#include "engine/pow/search_kind.h"

namespace adit {

const SearchKind& SearchKind::sweep() {
    static const SearchKind kSweep{
        .batchUnit = QT_TRANSLATE_NOOP("adit::Text", "nonces"),
        .batchFormat = QT_TRANSLATE_NOOP("adit::Text", "%1 nonces"),
        .typicalBatch = 1 << 25,
        .typicalLanes = 32'768,
        .checksPerSecond = 50'000,
        .mostWaitingChecks = 4096,
        .practiceInterval = 500ms,
        .sharesToJudgeRate = 20,
        .needsExactKernel = true,
        .knownAnswerNeighbours = 100,
        .trials = {.registerCaps = 3, .blockThreads = {128, 384, 512}, .rounds = 5, .typicalTime = 25s}};
    return kSweep;
}

const SearchKind& SearchKind::lanes() {
    static const SearchKind kLanes{
        .batchUnit = QT_TRANSLATE_NOOP("adit::Text", "blocks a lane"),
        .batchFormat = QT_TRANSLATE_NOOP("adit::Text", "%1 blocks"),
        .typicalBatch = 20'000,
        .typicalLanes = 4,
        .lanesTakeMemory = true,
        .checksPerSecond = 1,
        .mostWaitingChecks = 16,
        .practiceInterval = 4s,
        .leastPracticeHashes = 64,
        .sharesToJudgeRate = 4,
        .trials = {.registerCaps = 1, .stageSkews = {0.98, 1.02}, .fewerLanes = {1}, .rounds = 3, .typicalTime = 95s}};
    return kLanes;
}

} // namespace adit
