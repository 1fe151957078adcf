#include "cuda/kernel.h"

#include <bit>

namespace adit::cuda {

Kernel::Kernel(const KernelImage& image) : registerCap_(image.registerCap) {
    auto option = JitOption::MaxRegisters;
    auto* value = std::bit_cast<void*>(std::uintptr_t{registerCap_.value_or(0)});
    ModuleObject* module = nullptr;
    call(&Driver::loadModule, &module, image.bytes.constData(), image.isPtx && registerCap_ ? 1 : 0, &option, &value);
    module_.reset(module);
    call(&Driver::function, &function_, module, image.function.constData());
}

KernelFacts Kernel::facts() const {
    return {attribute(FunctionAttribute::Registers), attribute(FunctionAttribute::LocalBytes)};
}

u32 Kernel::blocksPerProcessor(u32 blockThreads) const {
    int blocks = 0;
    call(&Driver::blocksPerProcessor, &blocks, function_, static_cast<int>(blockThreads), 0);
    return blocks;
}

u32 Kernel::attribute(FunctionAttribute which) const {
    int value = 0;
    call(&Driver::functionAttribute, &value, which, function_);
    return value;
}

} // namespace adit::cuda
