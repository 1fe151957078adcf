#include "cuda/nvml.h"

#include "cuda/library.h"

#include <array>

namespace adit::cuda::nvml {
namespace {

struct Api {
    QLibrary library{"nvidia-ml", 1};
    QStringList missing;
    Symbol<int()> init{library, "nvmlInit_v2", missing};
    Symbol<int(char*, unsigned)> driverVersion{library, "nvmlSystemGetDriverVersion", missing};
    Symbol<int(const char*, Handle**)> card{library, "nvmlDeviceGetHandleByPciBusId_v2", missing};
    Symbol<int(Handle*, Memory*)> memory{library, "nvmlDeviceGetMemoryInfo", missing};
    Symbol<int(Handle*, Utilisation*)> utilisation{library, "nvmlDeviceGetUtilizationRates", missing};
    Symbol<int(Handle*, int, unsigned*)> temperature{library, "nvmlDeviceGetTemperature", missing};
    Symbol<int(Handle*, int, unsigned*)> clock{library, "nvmlDeviceGetClockInfo", missing};
    Symbol<int(Handle*, unsigned*)> milliwatts{library, "nvmlDeviceGetPowerUsage", missing};
    Symbol<int(Handle*, unsigned*)> fan{library, "nvmlDeviceGetFanSpeed", missing};
    Symbol<int(Handle*, unsigned*)> displayActive{library, "nvmlDeviceGetDisplayActive", missing};
    bool ready = missing.isEmpty() && init() == kSuccess;
};

const Api& api() {
    static const Api kApi;
    return kApi;
}

Handle* cardAt(const QString& pciBusId) {
    Handle* card = nullptr;
    return api().ready && api().card(qPrintable(pciBusId), &card) == kSuccess ? card : nullptr;
}

template <class Function, class... Arguments> std::optional<double> read(const Function& get, Arguments... arguments) {
    unsigned value = 0;
    return get(arguments..., &value) == kSuccess ? std::optional<double>(value) : std::nullopt;
}

} // namespace

Sensors readSensors(const QString& pciBusId) {
    Handle* const card = cardAt(pciBusId);
    Sensors sensors;
    if (card == nullptr) {
        return sensors;
    }
    if (Memory memory{}; api().memory(card, &memory) == kSuccess) {
        sensors.memoryUsedBytes = memory.used;
    }
    if (Utilisation utilisation{}; api().utilisation(card, &utilisation) == kSuccess) {
        sensors.busyPercent = utilisation.gpu;
    }
    if (const std::optional<double> milliwatts = read(api().milliwatts, card)) {
        sensors.watts = *milliwatts / 1000;
    }
    sensors.celsius = read(api().temperature, card, kCoreTemperature);
    sensors.fanPercent = read(api().fan, card);
    sensors.coreMHz = read(api().clock, card, kProcessorClock);
    sensors.memoryMHz = read(api().clock, card, kMemoryClock);
    return sensors;
}

bool drivesDisplay(const QString& pciBusId) {
    Handle* const card = cardAt(pciBusId);
    return card != nullptr && read(api().displayActive, card).value_or(0) != 0;
}

QString driverVersion() {
    std::array<char, 80> text{};
    return api().ready && api().driverVersion(text.data(), text.size()) == kSuccess ? text.data() : "";
}

} // namespace adit::cuda::nvml
