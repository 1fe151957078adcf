#include "cuda/nvml.h"

#include "cuda/library.h"
#include "cuda/nvml_api.h"
#include "cuda/platform/library_names.h"

#include <array>
#include <atomic>

namespace adit::cuda::nvml {
namespace {

struct Api {
    using Returned = Status;
    Library library{platform::nvmlLibrary()};
    ADIT_NVML_FUNCTIONS(ADIT_SYMBOL)
};

// Null until NVML has started. Unlike CUDA, it may yet start after a failure.
const Api* startedApi() {
    static const Api kApi;
    static std::atomic<bool> started;
    if (!started && kApi.init && kApi.init() == Status::Success) {
        started = true;
    }
    return started ? &kApi : nullptr;
}

template <class Function, class... Arguments> bool succeeds(Symbol<Function> Api::*member, Arguments... arguments) {
    const Api* const api = startedApi();
    return api != nullptr && api->*member && (api->*member)(arguments...) == Status::Success;
}

Handle* cardAt(const QString& pciBusId) {
    Handle* card = nullptr;
    return succeeds(&Api::card, qPrintable(pciBusId), &card) ? card : nullptr;
}

template <class Getter, class... Arguments>
std::optional<double> read(Getter getter, Handle* card, Arguments... arguments) {
    unsigned value = 0;
    return card != nullptr && succeeds(getter, card, arguments..., &value) ? std::optional<double>(value)
                                                                           : std::nullopt;
}

std::optional<double> memoryUsed(Handle* card) {
    Memory memory;
    return card != nullptr && succeeds(&Api::memory, card, &memory) ? std::optional<double>(memory.used) : std::nullopt;
}

} // namespace

Sensors readSensors(const QString& pciBusId) {
    Handle* const card = cardAt(pciBusId);
    Sensors sensors;
    sensors.memoryUsedBytes = memoryUsed(card);
    if (Utilisation utilisation{}; card != nullptr && succeeds(&Api::utilisation, card, &utilisation)) {
        sensors.busyPercent = utilisation.gpu;
    }
    if (const std::optional<double> milliwatts = read(&Api::milliwatts, card)) {
        sensors.watts = *milliwatts / 1000;
    }
    sensors.celsius = read(&Api::temperature, card, kCoreTemperature);
    sensors.fanPercent = read(&Api::fan, card);
    sensors.coreMHz = read(&Api::clock, card, kProcessorClock);
    sensors.memoryMHz = read(&Api::clock, card, kMemoryClock);
    return sensors;
}

std::optional<double> memoryUsedBytes(const QString& pciBusId) {
    return memoryUsed(cardAt(pciBusId));
}

bool hasScreen(const QString& pciBusId) {
    return read(&Api::displayActive, cardAt(pciBusId)).value_or(0) != 0;
}

QString driverVersion() {
    std::array<char, 80> text{};
    return succeeds(&Api::driverVersion, text.data(), unsigned{text.size()}) ? text.data() : "";
}

} // namespace adit::cuda::nvml
