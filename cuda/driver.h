#pragma once

#include "cuda/library.h"

#include <cuda.h>

namespace adit::cuda {

// The CUDA driver. Symbols are spelled out, because the header's macros name versions that older drivers lack.
class Driver {
    QLibrary library_{"cuda", 1};
    QStringList missing_;

public:
    // Loads and initialises it once. Throws an Error that says what is missing.
    static const Driver& get();

// NOLINTBEGIN(bugprone-macro-parentheses): it declares a member.
#define ADIT_DRIVER(member, function, symbol)                                                                          \
    Symbol<decltype(function)> member {                                                                                \
        library_, symbol, missing_                                                                                     \
    }
    ADIT_DRIVER(init, cuInit, "cuInit");
    ADIT_DRIVER(version, cuDriverGetVersion, "cuDriverGetVersion");
    ADIT_DRIVER(errorString, cuGetErrorString, "cuGetErrorString");
    ADIT_DRIVER(deviceCount, cuDeviceGetCount, "cuDeviceGetCount");
    ADIT_DRIVER(device, cuDeviceGet, "cuDeviceGet");
    ADIT_DRIVER(deviceName, cuDeviceGetName, "cuDeviceGetName");
    ADIT_DRIVER(deviceUuid, cuDeviceGetUuid, "cuDeviceGetUuid_v2");
    ADIT_DRIVER(devicePciBusId, cuDeviceGetPCIBusId, "cuDeviceGetPCIBusId");
    ADIT_DRIVER(deviceAttribute, cuDeviceGetAttribute, "cuDeviceGetAttribute");
    ADIT_DRIVER(deviceMemory, cuDeviceTotalMem, "cuDeviceTotalMem_v2");
    ADIT_DRIVER(retainContext, cuDevicePrimaryCtxRetain, "cuDevicePrimaryCtxRetain");
    ADIT_DRIVER(releaseContext, cuDevicePrimaryCtxRelease, "cuDevicePrimaryCtxRelease_v2");
    ADIT_DRIVER(setContext, cuCtxSetCurrent, "cuCtxSetCurrent");
    ADIT_DRIVER(memoryInfo, cuMemGetInfo, "cuMemGetInfo_v2");
    ADIT_DRIVER(allocate, cuMemAlloc, "cuMemAlloc_v2");
    ADIT_DRIVER(free, cuMemFree, "cuMemFree_v2");
    ADIT_DRIVER(allocatePinned, cuMemHostAlloc, "cuMemHostAlloc");
    ADIT_DRIVER(freePinned, cuMemFreeHost, "cuMemFreeHost");
    ADIT_DRIVER(upload, cuMemcpyHtoDAsync, "cuMemcpyHtoDAsync_v2");
    ADIT_DRIVER(download, cuMemcpyDtoHAsync, "cuMemcpyDtoHAsync_v2");
    ADIT_DRIVER(createStream, cuStreamCreate, "cuStreamCreate");
    ADIT_DRIVER(destroyStream, cuStreamDestroy, "cuStreamDestroy_v2");
    ADIT_DRIVER(streamWait, cuStreamWaitEvent, "cuStreamWaitEvent");
    ADIT_DRIVER(awaitStream, cuStreamSynchronize, "cuStreamSynchronize");
    ADIT_DRIVER(createEvent, cuEventCreate, "cuEventCreate");
    ADIT_DRIVER(destroyEvent, cuEventDestroy, "cuEventDestroy_v2");
    ADIT_DRIVER(recordEvent, cuEventRecord, "cuEventRecord");
    ADIT_DRIVER(awaitEvent, cuEventSynchronize, "cuEventSynchronize");
    ADIT_DRIVER(elapsedTime, cuEventElapsedTime, "cuEventElapsedTime");
    ADIT_DRIVER(loadModule, cuModuleLoadDataEx, "cuModuleLoadDataEx");
    ADIT_DRIVER(unloadModule, cuModuleUnload, "cuModuleUnload");
    ADIT_DRIVER(function, cuModuleGetFunction, "cuModuleGetFunction");
    ADIT_DRIVER(functionAttribute, cuFuncGetAttribute, "cuFuncGetAttribute");
    ADIT_DRIVER(blocksPerProcessor, cuOccupancyMaxActiveBlocksPerMultiprocessor,
                "cuOccupancyMaxActiveBlocksPerMultiprocessor");
    ADIT_DRIVER(launch, cuLaunchKernel, "cuLaunchKernel");
#undef ADIT_DRIVER
    // NOLINTEND(bugprone-macro-parentheses)

    // Throws a DeviceError that names the call.
    void check(CUresult result, const char* call) const;
};

// As in call(&Driver::allocate, &pointer, bytes). Throws a DeviceError.
template <class Function, class... Arguments> void call(Symbol<Function> Driver::*member, Arguments... arguments) {
    const Driver& driver = Driver::get();
    driver.check((driver.*member)(arguments...), (driver.*member).name());
}

} // namespace adit::cuda
