#pragma once

#include "engine/pow/portable.h"

namespace adit {

// A run of nonces for a CPU thread.
struct Scan {
    const void* preparedHeader = nullptr;
    bool rolled = false;
    u64 firstNonce = 0;
    u32 count = 0;
    u32 leadingTarget = 0;
    // Called for each hash whose leading word is at most the target's, by rising offset under each version.
    void (*report)(void* context, u32 offset, u32 version, u32 leading) = nullptr;
    void* context = nullptr;
};

using ScanFunction = void (*)(const Scan&);

} // namespace adit
