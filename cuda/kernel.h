#pragma once

#include "cuda/handles.h"
#include "cuda/kernel_store.h"

namespace adit::cuda {

// The function `search` of an image, loaded into the thread's context.
class Kernel {
public:
    explicit Kernel(const KernelImage& image);

    [[nodiscard]] CUfunction function() const { return function_; }
    [[nodiscard]] KernelFacts facts() const;
    [[nodiscard]] std::optional<u32> registerCap() const { return registerCap_; }
    [[nodiscard]] u32 maxBlockThreads() const { return attribute(CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK); }
    [[nodiscard]] u32 blocksPerProcessor(u32 blockThreads) const;

private:
    [[nodiscard]] u32 attribute(CUfunction_attribute which) const;

    std::optional<u32> registerCap_;
    Module module_;
    CUfunction function_ = nullptr;
};

} // namespace adit::cuda
