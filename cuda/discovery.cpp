#include "cuda/discovery.h"

#include "cuda/cuda_device.h"
#include "cuda/nvml.h"
#include "cuda/power_limit.h"
#include "engine/base/bytes.h"
#include "engine/base/files.h"
#include "engine/base/text.h"

#include <QUuid>

#include <map>

namespace adit::cuda {
namespace {

constexpr int kOldestArchitecture = 75;

using StoresByArchitecture = std::map<int, std::shared_ptr<KernelStore>>;

int attributeOf(DeviceHandle device, DeviceAttribute which) {
    int value = 0;
    call(&Driver::deviceAttribute, &value, which, device);
    return value;
}

template <class Function> QString textOf(Symbol<Function> Driver::*getter, DeviceHandle device) {
    std::array<char, 256> text{};
    call(getter, text.data(), static_cast<int>(text.size()), device);
    return text.data();
}

// A rig runs an X screen on every card, only to set clocks. Such a screen holds a few MiB, and a desktop far more.
bool drivesDesktop(bool kernelsTimeOut, const QString& pciBusId) {
    constexpr double kSmallestDesktopBytes = 64 << 20;
    return (kernelsTimeOut || nvml::hasScreen(pciBusId)) &&
           nvml::memoryUsedBytes(pciBusId).value_or(kSmallestDesktopBytes) >= kSmallestDesktopBytes;
}

DevicePtr describe(DeviceHandle device, const QString& id, const QString& pciBusId, StoresByArchitecture& stores) {
    const QString name = textOf(&Driver::deviceName, device);
    const int architecture = 10 * attributeOf(device, DeviceAttribute::CapabilityMajor) +
                             attributeOf(device, DeviceAttribute::CapabilityMinor);
    const QString capability = QString::number(architecture / 10.0, 'f', 1);
    if (architecture < kOldestArchitecture) {
        throw Error(Text::tr("%1 has compute capability %2, and Adit needs 7.5 or newer: a GeForce GTX 16 or RTX card, "
                             "or a later one.")
                        .arg(name, capability));
    }
    int cudaVersion = 0;
    Uuid uuid{};
    std::size_t memory = 0;
    call(&Driver::version, &cudaVersion);
    call(&Driver::deviceUuid, &uuid, device);
    call(&Driver::deviceMemory, &memory, device);

    std::shared_ptr<KernelStore>& kernels = stores[architecture];
    if (!kernels) {
        kernels = std::make_shared<KernelStore>(architecture, Nvrtc::find(cudaVersion / 1000), cachePath("kernels"));
    }
    const bool kernelsTimeOut = attributeOf(device, DeviceAttribute::KernelsTimeOut) != 0;
    Card card{device,
              static_cast<u32>(attributeOf(device, DeviceAttribute::Processors)),
              static_cast<u32>(attributeOf(device, DeviceAttribute::ThreadsPerProcessor)),
              kernelsTimeOut,
              drivesDesktop(kernelsTimeOut, pciBusId),
              attributeOf(device, DeviceAttribute::SinglesPerDouble) <= 2,
              kernels,
              pciBusId,
              "GPU-" + QUuid::fromRfc4122(bytesOf(uuid)).toString(QUuid::WithoutBraces)};
    PowerLimit::restoreAfterCrash(card);
    const QString processors = QString::number(card.processors);
    const QString driver = describeDriver();
    const Nvrtc* const nvrtc = kernels->nvrtc();
    DeviceInfo info{.id = id,
                    .key = card.uuid,
                    .name = name,
                    .detail = Text::tr("compute %1, %2 SMs, driver %3, %4")
                                  .arg(capability, processors, driver,
                                       nvrtc != nullptr ? "NVRTC " + nvrtc->version() : Text::tr("embedded PTX")),
                    .isGpu = true,
                    .memoryBytes = memory,
                    .pciBusId = pciBusId,
                    .processors = card.processors};
    const QStringList model{name, capability, processors, driver, nvrtc != nullptr ? nvrtc->version() : "ptx"};
    return std::make_shared<CudaDevice>(std::move(card), std::move(info), model.join(' '));
}

// False if the driver sees no GPU. Throws an Error, with the fix, if it is too old or fails.
bool startDriver(const Driver& driver) {
    const Result started = driver.init ? driver.init(0) : Result::Unknown;
    if (started == Result::NoDevice) {
        return false;
    }
    int version = 0;
    if (!driver.library.missing.isEmpty() || (driver.version(&version) == Result::Success && version < kOldestCuda)) {
        throw Error(Text::tr("NVIDIA driver %1 is too old. Install version %2 or newer.")
                        .arg(describeDriver())
                        .arg(kOldestDriver));
    }
    try {
        driver.check(started, driver.init.name());
    } catch (const Error& error) {
        const QString fix = started == Result::SystemDriverMismatch || started == Result::NewerLibraryThanModule
                                ? Text::tr("Restart the machine to finish the driver's update.")
                                : Text::tr("If this lasts, restart the machine.");
        throw Error(Text::tr("NVIDIA driver %1 did not start. %2 %3").arg(describeDriver(), messageOf(error), fix));
    }
    return true;
}

std::multimap<QString, DeviceHandle> devicesByBusId() {
    int count = 0;
    call(&Driver::deviceCount, &count);
    std::multimap<QString, DeviceHandle> devices;
    for (int ordinal = 0; ordinal < count; ++ordinal) {
        DeviceHandle device = 0;
        call(&Driver::device, &device, ordinal);
        devices.emplace(textOf(&Driver::devicePciBusId, device), device);
    }
    return devices;
}

} // namespace

void prepareEnvironment() {
    // Streams that share one of the card's queues take turns, and two coins have more streams than the default eight.
    if (qEnvironmentVariableIsEmpty("CUDA_DEVICE_MAX_CONNECTIONS")) {
        qputenv("CUDA_DEVICE_MAX_CONNECTIONS", "16");
    }
}

Hardware findGpus() {
    Hardware hardware;
    const Driver* const driver = Driver::find();
    if (driver == nullptr) {
        hardware.gpuProblem = Text::tr("No NVIDIA driver is installed. For an NVIDIA GPU, install version %1 or newer, "
                                       "with its library %2.")
                                  .arg(kOldestDriver)
                                  .arg(platform::driverLibrary());
        return hardware;
    }
    QStringList problems;
    try {
        if (!startDriver(*driver)) {
            hardware.gpuProblem = Text::tr("NVIDIA driver %1 finds no GPU.").arg(describeDriver());
            return hardware;
        }
        StoresByArchitecture stores;
        int number = 0;
        for (const auto& [pciBusId, device] : devicesByBusId()) {
            try {
                hardware.devices.push_back(describe(device, QString::number(number++), pciBusId, stores));
            } catch (const DeviceError& error) {
                // Unlike a card that is too old, this one may yet work.
                hardware.gpuUnavailable = true;
                problems << messageOf(error);
            } catch (const Error& error) {
                problems << messageOf(error);
            }
        }
    } catch (const Error& error) {
        problems << messageOf(error);
    }
    problems.removeDuplicates();
    hardware.gpuProblem = problems.join(' ');
    hardware.gpuUnavailable |= hardware.devices.empty() && !problems.isEmpty();
    return hardware;
}

} // namespace adit::cuda
