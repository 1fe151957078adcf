#include "cuda/cuda_device.h"

#include "cuda/gpu_lanes.h"
#include "cuda/gpu_sweep.h"
#include "cuda/nvml.h"

namespace adit::cuda {

CudaDevice::CudaDevice(Card card, DeviceInfo info, QString versions)
    : card_(std::move(card)), info_(std::move(info)), versions_(std::move(versions)) {}

Sensors CudaDevice::readSensors() const {
    return nvml::readSensors(info_.pciBusId);
}

QString CudaDevice::fingerprint(const SearchSpec& spec) const {
    return QStringList{info_.key, versions_, KernelSource::of(spec, card_.hasFastDoubles).hash()}.join(' ');
}

KernelFacts CudaDevice::compile(const SearchSpec& spec, const Tuning& tuning) {
    const KernelSource source = KernelSource::of(spec, card_.hasFastDoubles);
    const KernelImage image = card_.kernels->image(source, source.capFor(tuning));
    if (!image.isPtx) {
        return image.facts;
    }
    // The driver compiles PTX as it loads it, and keeps the result in a cache of its own.
    const Context context(card_.device);
    return Kernel(image).facts();
}

std::unique_ptr<Search> CudaDevice::open(const SearchSpec& spec, const Tuning& tuning) {
    using Opened = std::unique_ptr<Search>;
    return spec.algorithm->visit([&]() -> Opened { return std::make_unique<GpuSweep>(card_, spec, tuning); },
                                 [&]() -> Opened { return std::make_unique<GpuLanes>(card_, spec, tuning); });
}

} // namespace adit::cuda
