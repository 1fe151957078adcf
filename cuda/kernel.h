#pragma once

#include "cuda/handles.h"
#include "cuda/kernel_store.h"

namespace adit::cuda {

// The function of an image, loaded into the thread's context.
class Kernel {
public:
    explicit Kernel(const KernelImage& image);

    [[nodiscard]] FunctionObject* function() const { return function_; }
    [[nodiscard]] KernelFacts facts() const;
    [[nodiscard]] std::optional<u32> registerCap() const { return registerCap_; }
    [[nodiscard]] u32 maxBlockThreads() const { return attribute(FunctionAttribute::MaxBlockThreads); }
    [[nodiscard]] u32 blocksPerProcessor(u32 blockThreads) const;

private:
    [[nodiscard]] u32 attribute(FunctionAttribute which) const;

    std::optional<u32> registerCap_;
    Module module_;
    FunctionObject* function_ = nullptr;
};

} // namespace adit::cuda
