#include "cuda/driver_api.h"
#include "cuda/nvml_api.h"
#include "cuda/nvrtc_api.h"
#include "tests/support/testing.h"

#if __has_include(<cuda.h>) && __has_include(<nvrtc.h>)
#include <cuda.h>
#include <nvrtc.h>
#endif
#if __has_include(<nvml.h>)
#include <nvml.h>
#endif

namespace {

// What a calling convention cares about: the size of a value, or what a pointer points at.
template <class T> QString shapeOf() {
    if constexpr (std::is_pointer_v<T>) {
        return '*' + shapeOf<std::remove_cv_t<std::remove_pointer_t<T>>>();
    } else if constexpr (requires { sizeof(T); }) {
        return (std::is_floating_point_v<T> ? "f" : "") + QString::number(sizeof(T));
    } else {
        return {};
    }
}

template <class Returned, class... Parameters> QString signatureOf(Returned (*)(Parameters...)) {
    return QStringList{shapeOf<Returned>(), shapeOf<Parameters>()...}.join(' ');
}

} // namespace

// NOLINTBEGIN(bugprone-macro-parentheses): these are types.
#define ADIT_SAME_SIGNATURE(member, symbol, parameters)                                                                \
    QCOMPARE(#symbol + signatureOf(std::add_pointer_t<int parameters>()),                                              \
             #symbol + signatureOf(decltype (&::symbol)()));
// NOLINTEND(bugprone-macro-parentheses)
#define ADIT_SAME_VALUE(ours, theirs) QCOMPARE(static_cast<long>(ours), static_cast<long>(theirs))

// Our declarations of NVIDIA's functions against a Toolkit's headers.
class DeclarationsTest : public QObject {
    Q_OBJECT

private slots:
    void driverAndNvrtc() {
#ifndef CUDA_VERSION
        QSKIP("No Toolkit with cuda.h and nvrtc.h was found");
#else
        using namespace adit::cuda;
        ADIT_DRIVER_FUNCTIONS(ADIT_SAME_SIGNATURE)
#if CUDA_VERSION >= 12060
        ADIT_GREEN_CONTEXT_FUNCTIONS(ADIT_SAME_SIGNATURE)
        ADIT_SAME_VALUE(offsetof(Resource, processors), offsetof(CUdevResource, sm.smCount));
        ADIT_SAME_VALUE(kProcessorResource, CU_DEV_RESOURCE_TYPE_SM);
        ADIT_SAME_VALUE(kIgnoreClusters, CU_DEV_SM_RESOURCE_SPLIT_IGNORE_SM_COSCHEDULING);
        ADIT_SAME_VALUE(kGreenDefaultStream, CU_GREEN_CTX_DEFAULT_STREAM);
#endif
        ADIT_SAME_VALUE(DeviceAttribute::SinglesPerDouble, CU_DEVICE_ATTRIBUTE_SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO);
        ADIT_NVRTC_FUNCTIONS(ADIT_SAME_SIGNATURE)
        using enum Result;
        for (const auto& [ours, theirs] : {std::pair{Success, CUDA_SUCCESS},
                                           {InvalidValue, CUDA_ERROR_INVALID_VALUE},
                                           {OutOfMemory, CUDA_ERROR_OUT_OF_MEMORY},
                                           {NotInitialised, CUDA_ERROR_NOT_INITIALIZED},
                                           {NoDevice, CUDA_ERROR_NO_DEVICE},
                                           {InvalidImage, CUDA_ERROR_INVALID_IMAGE},
                                           {InvalidContext, CUDA_ERROR_INVALID_CONTEXT},
                                           {NoBinaryForGpu, CUDA_ERROR_NO_BINARY_FOR_GPU},
                                           {EccUncorrectable, CUDA_ERROR_ECC_UNCORRECTABLE},
                                           {InvalidPtx, CUDA_ERROR_INVALID_PTX},
                                           {JitCompilerNotFound, CUDA_ERROR_JIT_COMPILER_NOT_FOUND},
                                           {UnsupportedPtxVersion, CUDA_ERROR_UNSUPPORTED_PTX_VERSION},
                                           {NotFound, CUDA_ERROR_NOT_FOUND},
                                           {IllegalAddress, CUDA_ERROR_ILLEGAL_ADDRESS},
                                           {LaunchTimeout, CUDA_ERROR_LAUNCH_TIMEOUT},
                                           {Assert, CUDA_ERROR_ASSERT},
                                           {HardwareStackError, CUDA_ERROR_HARDWARE_STACK_ERROR},
                                           {IllegalInstruction, CUDA_ERROR_ILLEGAL_INSTRUCTION},
                                           {MisalignedAddress, CUDA_ERROR_MISALIGNED_ADDRESS},
                                           {InvalidAddressSpace, CUDA_ERROR_INVALID_ADDRESS_SPACE},
                                           {InvalidPc, CUDA_ERROR_INVALID_PC},
                                           {LaunchFailed, CUDA_ERROR_LAUNCH_FAILED},
                                           {SystemDriverMismatch, CUDA_ERROR_SYSTEM_DRIVER_MISMATCH},
                                           {NewerLibraryThanModule, CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE},
                                           {Unknown, CUDA_ERROR_UNKNOWN}}) {
            ADIT_SAME_VALUE(ours, theirs);
        }
        ADIT_SAME_VALUE(DeviceAttribute::Processors, CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT);
        ADIT_SAME_VALUE(DeviceAttribute::KernelsTimeOut, CU_DEVICE_ATTRIBUTE_KERNEL_EXEC_TIMEOUT);
        ADIT_SAME_VALUE(DeviceAttribute::ThreadsPerProcessor, CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR);
        ADIT_SAME_VALUE(DeviceAttribute::CapabilityMajor, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR);
        ADIT_SAME_VALUE(DeviceAttribute::CapabilityMinor, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR);
        ADIT_SAME_VALUE(FunctionAttribute::MaxBlockThreads, CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK);
        ADIT_SAME_VALUE(FunctionAttribute::LocalBytes, CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES);
        ADIT_SAME_VALUE(FunctionAttribute::Registers, CU_FUNC_ATTRIBUTE_NUM_REGS);
        ADIT_SAME_VALUE(JitOption::MaxRegisters, CU_JIT_MAX_REGISTERS);
        ADIT_SAME_VALUE(kStreamNonBlocking, CU_STREAM_NON_BLOCKING);
        ADIT_SAME_VALUE(kEventBlockingSync, CU_EVENT_BLOCKING_SYNC);
        ADIT_SAME_VALUE(kPinnedDeviceMap, CU_MEMHOSTALLOC_DEVICEMAP);
        ADIT_SAME_VALUE(NvrtcResult::Success, NVRTC_SUCCESS);
#endif
    }

    void nvml() {
#ifndef NVML_API_VERSION
        QSKIP("No Toolkit with nvml.h was found");
#else
        using namespace adit::cuda::nvml;
        ADIT_NVML_FUNCTIONS(ADIT_SAME_SIGNATURE)
        ADIT_SAME_VALUE(Memory().version, nvmlMemory_v2);
        ADIT_SAME_VALUE(offsetof(Memory, used), offsetof(nvmlMemory_v2_t, used));
        ADIT_SAME_VALUE(offsetof(Utilisation, gpu), offsetof(nvmlUtilization_t, gpu));
        ADIT_SAME_VALUE(Status::Success, NVML_SUCCESS);
        ADIT_SAME_VALUE(Status::NoPermission, NVML_ERROR_NO_PERMISSION);
        ADIT_SAME_VALUE(kGraphicsClock, NVML_CLOCK_GRAPHICS);
        ADIT_SAME_VALUE(kCoreTemperature, NVML_TEMPERATURE_GPU);
        ADIT_SAME_VALUE(kProcessorClock, NVML_CLOCK_SM);
        ADIT_SAME_VALUE(kMemoryClock, NVML_CLOCK_MEM);
#endif
    }
};

ADIT_TEST(DeclarationsTest)
#include "declarations_test.moc"
