// adit-cli with a GPU that poisons the process soon after it starts to mine, for as many lives as ADIT_FAULTY_LIVES
// says. With a real GPU it launches a kernel that traps; without, a fake one reports the same.

#include "app/cli.h"
#include "app/process.h"
#include "cuda/cuda_device.h"
#include "cuda/kernel.h"
#include "tests/support/fake_device.h"

namespace {

using namespace adit;

void poison(Device& device) {
    if (auto* const fake = dynamic_cast<testing::FakeDevice*>(&device)) {
        fake->failOnce(DeviceError::Cure::NewProcess);
        return;
    }
    const cuda::Card& card = dynamic_cast<cuda::CudaDevice&>(device).card();
    const cuda::Context context(card.device);
    const cuda::Kernel trap(
        {".version 7.4\n.target sm_75\n.address_size 64\n.visible .entry fail() { trap; }", "fail", true});
    const cuda::Stream stream = cuda::makeStream();
    cuda::call(&cuda::Driver::launch, trap.function(), 1, 1, 1, 1, 1, 1, 0, stream.get(), nullptr, nullptr);
    cuda::Driver::get().awaitStream(stream.get());
}

} // namespace

int main(int argc, char** argv) {
    const int life = process::handedOver("LIFE").toInt();
    process::handOver("LIFE", QString::number(life + 1));
    const bool faulty = life < qEnvironmentVariableIntValue("ADIT_FAULTY_LIVES");
    std::optional<BackgroundThread> saboteur;
    return runCli(argc, argv, [&] {
        Hardware hardware = qEnvironmentVariableIsSet("ADIT_FAULTY_REAL")
                                ? findHardware()
                                : Hardware{{std::make_shared<testing::FakeDevice>()}};
        saboteur.emplace([faulty, device = hardware.devices.front()](const std::stop_token& stop) {
            while (faulty && device->readSensors().busyPercent < 90 && sleepUnlessStopped(stop, 20ms)) {
            }
            if (faulty) {
                poison(*device);
            }
        });
        return hardware;
    });
}
