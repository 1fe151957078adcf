#pragma once

#include "engine/devices/search.h"

namespace adit {

// A work whose result is known, to show that a device and its kernel compute rightly. It runs like any other.
class KnownAnswerTest {
public:
    KnownAnswerTest(Search& search, const SearchSpec& spec, WorkId id);

    // Returns true once the test has passed. Throws an Error once it has failed.
    bool passedBy(const BatchResult& result);

    // With nothing else in the search.
    static void run(Search& search, const SearchSpec& spec);

private:
    Candidate expected_;
    bool found_ = false;
};

} // namespace adit
