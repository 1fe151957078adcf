#pragma once

#include "cuda/card.h"
#include "engine/devices/device.h"

namespace adit::cuda {

class CudaDevice final : public Device {
public:
    CudaDevice(Card card, DeviceInfo info, QString versions);

    [[nodiscard]] const DeviceInfo& info() const override { return info_; }
    [[nodiscard]] Sensors readSensors() const override;
    [[nodiscard]] QString fingerprint(const SearchSpec& spec) const override;
    KernelFacts compile(const SearchSpec& spec, const Tuning& tuning) override;
    std::unique_ptr<Search> open(const SearchSpec& spec, const Tuning& tuning) override;

    [[nodiscard]] const Card& card() const { return card_; }

private:
    Card card_;
    DeviceInfo info_;
    QString versions_;
};

} // namespace adit::cuda
