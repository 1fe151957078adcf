#include "engine/cpu/cpu_device.h"

#include "engine/base/text.h"
#include "engine/cpu/cpu_lanes.h"
#include "engine/cpu/cpu_sweep.h"

namespace adit {

u32 cpuThreadsFor(const Tuning& tuning, u32 processors) {
    return tuning.cpuThreads.value_or(tuning.part ? std::max(tuning.part->of(processors), 1U) : processors);
}

CpuDevice::CpuDevice(InstructionSet set)
    : set_(set), info_{.id = "cpu",
                       .key = "cpu",
                       .name = host::processorName(),
                       .detail = Text::tr("%1 threads, %2").arg(host::processors()).arg(nameOf(set).data()),
                       .memoryBytes = host::totalMemory(),
                       .processors = std::max(host::processors() - 1, 1U)} {}

QString CpuDevice::fingerprint(const SearchSpec& /*spec*/) const {
    return QStringList{info_.name, nameOf(set_).data(), ADIT_VERSION}.join(' ');
}

std::unique_ptr<Search> CpuDevice::open(const SearchSpec& spec, const Tuning& tuning) {
    using Opened = std::unique_ptr<Search>;
    return spec.algorithm->visit(
        [&]() -> Opened { return std::make_unique<CpuSweep>(spec, tuning, set_, info_.processors); },
        [&]() -> Opened { return std::make_unique<CpuLanes>(spec, tuning, set_, info_.processors); });
}

} // namespace adit
