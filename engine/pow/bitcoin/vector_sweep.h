#pragma once

#include "engine/pow/bitcoin/header_hash.h"
#include "engine/pow/vector_ops.h"

#ifdef __SHA__
#include "engine/pow/bitcoin/sha_unit.h"
#endif

namespace adit::bitcoin {

// `finish` turns the SHA-256 of a vector of headers into the leading words of their hashes.
template <u32 Versions, class Finish> [[gnu::noinline]] void sweepVersions(const Scan& scan, Finish finish) {
    const PreparedHeader header = *static_cast<const PreparedHeader*>(scan.preparedHeader);
    const Vector32 firstNonces = laneNumbers<Vector32>() + static_cast<u32>(scan.firstNonce);
    for (u32 offset = 0; offset < scan.count; offset += kWidth<Vector32>) {
        hashHeader<VectorOps, Versions>(header, firstNonces + offset,
                                        [&](u32 version, const sha256::State<Vector32>& digest)
                                            ADIT_INLINE_LAMBDA { reportHits(scan, offset, version, finish(digest)); });
    }
}

template <class Finish> ADIT_INLINE void sweep(const Scan& scan, Finish finish) {
    if (scan.rolled) {
        sweepVersions<kRolledVersions>(scan, finish);
    } else {
        sweepVersions<1>(scan, finish);
    }
}

} // namespace adit::bitcoin
