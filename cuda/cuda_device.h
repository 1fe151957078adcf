#pragma once

#include "cuda/card.h"
#include "engine/devices/device.h"

namespace adit::cuda {

class CudaDevice final : public Device {
public:
    // `model` is the same for like cards under the same driver and compiler.
    CudaDevice(Card card, DeviceInfo info, QString model);

    [[nodiscard]] const DeviceInfo& info() const override { return info_; }
    [[nodiscard]] Sensors readSensors() const override;
    [[nodiscard]] QString fingerprint(const SearchSpec& spec) const override;
    KernelFacts compile(const SearchSpec& spec, const Tuning& tuning) override;
    std::unique_ptr<Search> open(const SearchSpec& spec, const Tuning& tuning) override;

    [[nodiscard]] const Card& card() const { return card_; }

private:
    Card card_;
    DeviceInfo info_;
    QString model_;
};

} // namespace adit::cuda
