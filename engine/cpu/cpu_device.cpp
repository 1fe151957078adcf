#include "engine/cpu/cpu_device.h"

#include "engine/base/text.h"
#include "engine/cpu/cpu_lanes.h"
#include "engine/cpu/cpu_sweep.h"

#include <QThread>

namespace adit {

CpuDevice::CpuDevice(InstructionSet set)
    : set_(set), info_{.id = "cpu",
                       .key = "cpu",
                       .name = host::processorName(),
                       .detail = Text::tr("%1 threads, %2").arg(QThread::idealThreadCount()).arg(nameOf(set).data()),
                       .memoryBytes = host::totalMemory()} {}

QString CpuDevice::fingerprint(const SearchSpec& /*spec*/) const {
    return QStringList{info_.name, nameOf(set_).data(), ADIT_VERSION}.join(' ');
}

std::unique_ptr<Search> CpuDevice::open(const SearchSpec& spec, const Tuning& tuning) {
    const u32 threads = tuning.cpuThreads.value_or(std::max(QThread::idealThreadCount() - 1, 1));
    using Opened = std::unique_ptr<Search>;
    return spec.algorithm->visit([&]() -> Opened { return std::make_unique<CpuSweep>(spec, tuning, set_, threads); },
                                 [&]() -> Opened { return std::make_unique<CpuLanes>(spec, tuning, set_, threads); });
}

} // namespace adit
