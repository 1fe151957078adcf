#pragma once

#include "engine/base/background.h"
#include "engine/devices/device.h"
#include "engine/settings/settings.h"

namespace adit {

// Whether a device must rest. Only a reading changes that: a missing temperature neither starts a rest nor ends one.
bool tooHot(bool resting, std::optional<double> celsius, const Rules& rules);

// Reads a device's sensors, on a thread of its own since the driver may be slow or hang.
class DeviceMonitor {
public:
    DeviceMonitor(DevicePtr device, Seconds interval);

    // It reads only while it is on, because every reading wakes a laptop's GPU.
    void setOn(bool on);
    // Empty while it is off, and when the driver has stopped answering.
    [[nodiscard]] Sensors sensors() const;

private:
    struct Shared;

    Seconds interval_;
    std::shared_ptr<Shared> shared_;
    BackgroundThread thread_;
};

} // namespace adit
