#include "cuda/cuda_device.h"

#include "cuda/gpu_lanes.h"
#include "cuda/gpu_sweep.h"
#include "cuda/nvml.h"

namespace adit::cuda {

CudaDevice::CudaDevice(Card card, DeviceInfo info, QString model)
    : card_(std::move(card)), info_(std::move(info)), model_(std::move(model)) {}

Sensors CudaDevice::readSensors() const {
    return nvml::readSensors(info_.pciBusId);
}

QString CudaDevice::fingerprint(const SearchSpec& spec) const {
    return model_ + ' ' + KernelSource::of(spec, {}, card_.hasFastDoubles).hash();
}

KernelFacts CudaDevice::compile(const SearchSpec& spec, const Tuning& tuning) {
    const KernelSource source = KernelSource::of(spec, tuning, card_.hasFastDoubles);
    const KernelImage image = card_.kernels->image(source, source.capFor(tuning));
    if (image.facts) {
        return *image.facts;
    }
    // First, so that a card which is stuck here holds up no other.
    const Context context(card_.device);
    return card_.kernels->loadOnce(source, image.registerCap, [&image] { return Kernel(image).facts(); });
}

std::unique_ptr<Search> CudaDevice::open(const SearchSpec& spec, const Tuning& tuning) {
    using Opened = std::unique_ptr<Search>;
    return spec.algorithm->visit([&]() -> Opened { return std::make_unique<GpuSweep>(card_, spec, tuning); },
                                 [&]() -> Opened { return std::make_unique<GpuLanes>(card_, spec, tuning); });
}

} // namespace adit::cuda
