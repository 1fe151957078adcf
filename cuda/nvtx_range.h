#pragma once

#include <nvtx3/nvToolsExt.h>

namespace adit::cuda {

// Names a stage of the pipeline in NVIDIA's profilers.
class NvtxRange {
public:
    explicit NvtxRange(const char* name) { nvtxRangePushA(name); }
    ~NvtxRange() { nvtxRangePop(); }
    NvtxRange(const NvtxRange&) = delete;
    NvtxRange& operator=(const NvtxRange&) = delete;
};

} // namespace adit::cuda
