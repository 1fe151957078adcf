#include "cuda/kernel.h"

#include <bit>

namespace adit::cuda {

Kernel::Kernel(const KernelImage& image) : registerCap_(image.registerCap) {
    CUjit_option option = CU_JIT_MAX_REGISTERS;
    auto* value = std::bit_cast<void*>(std::uintptr_t{registerCap_.value_or(0)});
    CUmodule module = nullptr;
    call(&Driver::loadModule, &module, image.bytes.constData(), image.isPtx && registerCap_ ? 1 : 0, &option, &value);
    module_.reset(module);
    call(&Driver::function, &function_, module, "search");
}

KernelFacts Kernel::facts() const {
    return {attribute(CU_FUNC_ATTRIBUTE_NUM_REGS), attribute(CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES)};
}

u32 Kernel::blocksPerProcessor(u32 blockThreads) const {
    int blocks = 0;
    call(&Driver::blocksPerProcessor, &blocks, function_, static_cast<int>(blockThreads), 0);
    return blocks;
}

u32 Kernel::attribute(CUfunction_attribute which) const {
    int value = 0;
    call(&Driver::functionAttribute, &value, which, function_);
    return value;
}

} // namespace adit::cuda
