#include "engine/devices/known_answer.h"

#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/devices/pipeline.h"
#include "engine/pow/bitcoin/header.h"

#include <algorithm>

namespace adit {

KnownAnswerTest::KnownAnswerTest(Search& search, const SearchSpec& spec, WorkId id) {
    const Algorithm& algorithm = *spec.algorithm;
    const KnownAnswer answer = algorithm.knownAnswerFor(spec.headerBytes);
    expected_ = {id, answer.nonce, 0, answer.digest};

    const u64 neighbours = algorithm.kind->knownAnswerNeighbours;
    Work work{id, answer.header, toUint256(answer.digest), answer.nonce - neighbours, 2 * neighbours + 1};
    if (spec.rolled) {
        work.versions = bitcoin::rolledVersions(answer.header, algorithm.rollableVersionBits);
        std::ranges::reverse(work.versions);
        expected_.versionIndex = static_cast<u32>(work.versions.size() - 1);
    }
    search.add(std::move(work));
}

bool KnownAnswerTest::passedBy(const BatchResult& result) {
    found_ |= std::ranges::any_of(result.candidates, [this](const Candidate& candidate) {
        return candidate.work == expected_.work && candidate.nonce == expected_.nonce &&
               candidate.versionIndex == expected_.versionIndex && expected_.digest.startsWith(candidate.digest);
    });
    const bool ended = std::ranges::count(result.ended, expected_.work) > 0;
    if (ended && !found_) {
        throw Error(Text::tr("It failed its known-answer test. If it is overclocked, return it to its stock clocks."));
    }
    return ended;
}

void KnownAnswerTest::run(Search& search, const SearchSpec& spec) {
    KnownAnswerTest test(search, spec, 0);
    Pipeline(search).run([&test](const BatchResult& result) {
        test.passedBy(result);
        return true;
    });
}

} // namespace adit
