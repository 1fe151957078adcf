// The stand-in for NVML.

#include "cuda/nvml_api.h"
#include "tests/stand_in/machine.h"

#include <QByteArray>

namespace adit::cuda::nvml {
namespace {

using stand_in::Card;
using stand_in::machine;

Card& cardOf(Handle* handle) {
    return *reinterpret_cast<Card*>(handle);
}

template <class Value> Status give(Handle* handle, stand_in::Sensor sensor, Value* out, Value value) {
    Card& card = cardOf(handle);
    ++card.sensorReads;
    stand_in::waitWhile(card.sensorsHang);
    if ((card.missingSensors & sensor) != 0) {
        return Status::NotSupported;
    }
    *out = value;
    return Status::Success;
}

Status change(Handle* handle, std::atomic<u32> Card::*setting, u32 value) {
    if (!machine().isAdministrator) {
        return Status::NoPermission;
    }
    ++cardOf(handle).limitChanges;
    cardOf(handle).*setting = value;
    return Status::Success;
}

} // namespace

extern "C" {

#define ADIT_EXPORT(member, symbol, parameters) Q_DECL_EXPORT Status symbol parameters;
ADIT_NVML_FUNCTIONS(ADIT_EXPORT)

Status nvmlInit_v2() {
    return machine().nvmlFails ? Status::DriverNotLoaded : Status::Success;
}

Status nvmlSystemGetDriverVersion(char* text, unsigned size) {
    qstrncpy(text, machine().driverVersion.data(), size);
    return nvmlInit_v2();
}

Status nvmlDeviceGetHandleByPciBusId_v2(const char* pciBusId, Handle** handle) {
    for (u32 card = 0; card < machine().cardCount; ++card) {
        if (qstrcmp(pciBusId, stand_in::pciBusIdOf(card).data()) == 0) {
            *handle = reinterpret_cast<Handle*>(&machine().cards.at(card));
            return nvmlInit_v2();
        }
    }
    return Status::NotFound;
}

Status nvmlDeviceGetMemoryInfo_v2(Handle* handle, Memory* memory) {
    const Card& card = cardOf(handle);
    const u64 used = card.othersMemoryBytes + card.allocatedBytes;
    return give(handle, stand_in::MemoryUse, memory,
                {.total = card.model.memoryBytes, .free = card.model.memoryBytes - used, .used = used});
}

Status nvmlDeviceGetUtilizationRates(Handle* handle, Utilisation* utilisation) {
    return give(handle, stand_in::Utilisation, utilisation, {cardOf(handle).contexts > 0 ? 100U : 0U, 0});
}

Status nvmlDeviceGetTemperature(Handle* handle, int, unsigned* celsius) {
    return give(handle, stand_in::Temperature, celsius, cardOf(handle).celsius.load());
}

Status nvmlDeviceGetClockInfo(Handle* handle, int clock, unsigned* megahertz) {
    return give(handle, stand_in::Clocks, megahertz, clock == kMemoryClock ? 7500U : 1800U);
}

Status nvmlDeviceGetPowerUsage(Handle* handle, unsigned* milliwatts) {
    return give(handle, stand_in::Power, milliwatts, cardOf(handle).milliwatts.load());
}

Status nvmlDeviceGetFanSpeed(Handle* handle, unsigned* percent) {
    return give(handle, stand_in::Fan, percent, 55U);
}

Status nvmlDeviceGetPowerManagementLimit(Handle* handle, unsigned* milliwatts) {
    *milliwatts = cardOf(handle).powerLimitMilliwatts;
    return Status::Success;
}

Status nvmlDeviceGetPowerManagementLimitConstraints(Handle*, unsigned* least, unsigned* most) {
    *least = 100'000;
    *most = 220'000;
    return Status::Success;
}

Status nvmlDeviceSetPowerManagementLimit(Handle* handle, unsigned milliwatts) {
    return change(handle, &Card::powerLimitMilliwatts, milliwatts);
}

Status nvmlDeviceGetMaxClockInfo(Handle*, int, unsigned* megahertz) {
    *megahertz = 2100;
    return Status::Success;
}

Status nvmlDeviceSetGpuLockedClocks(Handle* handle, unsigned, unsigned most) {
    return change(handle, &Card::lockedMHz, most);
}

Status nvmlDeviceResetGpuLockedClocks(Handle* handle) {
    return change(handle, &Card::lockedMHz, 0);
}

Status nvmlDeviceGetDisplayActive(Handle* handle, unsigned* active) {
    *active = cardOf(handle).hasScreen ? 1 : 0;
    return Status::Success;
}
}

} // namespace adit::cuda::nvml
