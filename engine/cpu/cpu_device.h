#pragma once

#include "engine/devices/device.h"

namespace adit {

// Those that the user asked for, or else its part of the device's.
u32 cpuThreadsFor(const Tuning& tuning, u32 processors);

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
