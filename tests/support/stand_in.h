#pragma once

#include "engine/devices/device.h"
#include "tests/stand_in/machine.h"

namespace adit::testing {

// While one exists, this process and the programs that it starts see the stand-in driver, with sound cards until the
// test says otherwise: tests/stand_in/machine.h lists what can be changed, and at any time. Have one at a time, make it
// before anything in the process has looked for GPUs, and let it outlive what uses its cards.
class StandIn {
public:
    // NVRTC is hidden from Adit, since the embedded PTX takes no time to get.
    explicit StandIn(u32 cards = 1, const stand_in::Model& model = {});
    // Ends every hang.
    ~StandIn();
    StandIn(const StandIn&) = delete;
    StandIn& operator=(const StandIn&) = delete;

    [[nodiscard]] stand_in::Machine& machine() const { return machine_; }
    // By the number that Adit gives it.
    [[nodiscard]] stand_in::Card& card(u32 number = 0) const { return machine_.cards.at(number); }

    // What cuda::findGpus() finds.
    [[nodiscard]] Hardware hardware() const;
    [[nodiscard]] std::vector<DevicePtr> gpus() const { return hardware().devices; }

    // Makes the driver forget what only a new process would: a failed cuInit, and sticky errors.
    void restartProcess() const { ++machine_.life; }

    // Lets Adit find NVRTC, where the machine has one.
    static void showNvrtc();

private:
    stand_in::Machine& machine_;
    QByteArray libraryPath_;
};

} // namespace adit::testing
