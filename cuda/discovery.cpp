#include "cuda/discovery.h"

#include "cuda/cuda_device.h"
#include "cuda/nvml.h"
#include "engine/base/bytes.h"
#include "engine/base/files.h"
#include "engine/base/text.h"

#include <QUuid>

#include <map>

namespace adit::cuda {
namespace {

constexpr int kOldestArchitecture = 75;

int attributeOf(CUdevice device, CUdevice_attribute which) {
    int value = 0;
    call(&Driver::deviceAttribute, &value, which, device);
    return value;
}

template <class Function> QString textOf(Symbol<Function> Driver::*getter, CUdevice device) {
    std::array<char, 256> text{};
    call(getter, text.data(), static_cast<int>(text.size()), device);
    return text.data();
}

// By name, since the H800 and H20 are the same chip with its doubles throttled.
bool hasFastDoubles(const QString& name) {
    return name.contains("H100") || name.contains("H200");
}

DevicePtr describe(CUdevice device, const QString& id, const QString& pciBusId) {
    const QString name = textOf(&Driver::deviceName, device);
    const int architecture = 10 * attributeOf(device, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR) +
                             attributeOf(device, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR);
    const QString capability = QString::number(architecture / 10.0, 'f', 1);
    if (architecture < kOldestArchitecture) {
        throw Error(Text::tr("%1 has compute capability %2, and Adit needs 7.5 or newer.").arg(name, capability));
    }
    int cudaVersion = 0;
    CUuuid uuid{};
    std::size_t memory = 0;
    call(&Driver::version, &cudaVersion);
    call(&Driver::deviceUuid, &uuid, device);
    call(&Driver::deviceMemory, &memory, device);

    const Toolchain toolchain{architecture, cudaVersion, Nvrtc::find(cudaVersion / 1000)};
    Card card{device,
              static_cast<u32>(attributeOf(device, CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT)),
              static_cast<u32>(attributeOf(device, CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR)),
              attributeOf(device, CU_DEVICE_ATTRIBUTE_KERNEL_EXEC_TIMEOUT) != 0 || nvml::drivesDisplay(pciBusId),
              hasFastDoubles(name),
              std::make_shared<KernelStore>(toolchain, cachePath("kernels"))};
    const QString driver = nvml::driverVersion();
    DeviceInfo info{.id = id,
                    .key = "GPU-" + QUuid::fromRfc4122(bytesOf(uuid)).toString(QUuid::WithoutBraces),
                    .name = name,
                    .detail =
                        Text::tr("compute %1, %2 SMs, driver %3, %4")
                            .arg(capability, QString::number(card.processors), driver, card.kernels->compilerName()),
                    .isGpu = true,
                    .memoryBytes = memory,
                    .pciBusId = pciBusId};
    const QStringList versions{capability, driver, QString::number(cudaVersion),
                               toolchain.nvrtc != nullptr ? toolchain.nvrtc->version() : "ptx"};
    return std::make_shared<CudaDevice>(std::move(card), std::move(info), versions.join(' '));
}

std::multimap<QString, CUdevice> devicesByBusId() {
    int count = 0;
    call(&Driver::deviceCount, &count);
    std::multimap<QString, CUdevice> devices;
    for (int ordinal = 0; ordinal < count; ++ordinal) {
        CUdevice device = 0;
        call(&Driver::device, &device, ordinal);
        devices.emplace(textOf(&Driver::devicePciBusId, device), device);
    }
    return devices;
}

} // namespace

Hardware findGpus() {
    Hardware hardware;
    QStringList problems;
    try {
        int number = 0;
        for (const auto& [pciBusId, device] : devicesByBusId()) {
            try {
                hardware.devices.push_back(describe(device, QString::number(number++), pciBusId));
            } catch (const Error& error) {
                problems << messageOf(error);
            }
        }
    } catch (const Error& error) {
        problems << messageOf(error);
    }
    hardware.gpuProblem = problems.join(' ');
    return hardware;
}

} // namespace adit::cuda
