#pragma once

#include "engine/devices/device.h"

namespace adit {

class CpuDevice final : public Device {
public:
    explicit CpuDevice(InstructionSet set = supportedInstructionSets().back());

    [[nodiscard]] const DeviceInfo& info() const override { return info_; }
    [[nodiscard]] QString fingerprint(const SearchSpec& spec) const override;
    std::unique_ptr<Search> open(const SearchSpec& spec, const Tuning& tuning) override;

private:
    InstructionSet set_;
    DeviceInfo info_;
};

} // namespace adit
