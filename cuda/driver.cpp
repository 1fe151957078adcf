#include "cuda/driver.h"

#include "engine/base/text.h"
#include "engine/devices/device.h"

namespace adit::cuda {
namespace {

DeviceError::Cure cureFor(CUresult result) {
    switch (result) {
    case CUDA_ERROR_OUT_OF_MEMORY:
        return DeviceError::Cure::FreeMemory;
    // After these, the driver refuses all further work from the process.
    case CUDA_ERROR_ILLEGAL_ADDRESS:
    case CUDA_ERROR_LAUNCH_TIMEOUT:
    case CUDA_ERROR_ASSERT:
    case CUDA_ERROR_HARDWARE_STACK_ERROR:
    case CUDA_ERROR_ILLEGAL_INSTRUCTION:
    case CUDA_ERROR_MISALIGNED_ADDRESS:
    case CUDA_ERROR_INVALID_ADDRESS_SPACE:
    case CUDA_ERROR_INVALID_PC:
    case CUDA_ERROR_LAUNCH_FAILED:
    case CUDA_ERROR_ECC_UNCORRECTABLE:
        return DeviceError::Cure::NewProcess;
    default:
        return DeviceError::Cure::NewSearch;
    }
}

} // namespace

const Driver& Driver::get() {
    static const Driver& instance = []() -> const Driver& {
        static Driver driver;
        if (!driver.library_.isLoaded()) {
            throw Error(Text::tr("No NVIDIA driver is installed."));
        }
        if (!driver.missing_.isEmpty()) {
            throw Error(Text::tr("The NVIDIA driver is too old: it lacks %1. Install version 525 or newer.")
                            .arg(driver.missing_.first()));
        }
        driver.check(driver.init(0), driver.init.name());
        return driver;
    }();
    return instance;
}

void Driver::check(CUresult result, const char* call) const {
    if (result != CUDA_SUCCESS) {
        const char* reason = nullptr;
        errorString(result, &reason);
        throw DeviceError(Text::tr("CUDA error %1 in %2: %3.").arg(result).arg(call, reason), cureFor(result));
    }
}

} // namespace adit::cuda
