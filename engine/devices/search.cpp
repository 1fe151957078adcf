#include "engine/devices/search.h"

namespace adit {

std::vector<SearchSpec> SearchSpec::common() {
    std::vector<SearchSpec> specs;
    for (const Algorithm* algorithm : algorithms()) {
        const SearchSpec plain = SearchSpec::plain(*algorithm);
        specs.push_back(plain);
        if (algorithm->kind->needsExactKernel) {
            specs.push_back({algorithm, plain.headerBytes, false, true});
        }
        if (algorithm->rollableVersionBits != 0) {
            specs.push_back({algorithm, plain.headerBytes, true, false});
        }
    }
    return specs;
}

} // namespace adit
