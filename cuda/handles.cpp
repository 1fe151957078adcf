#include "cuda/handles.h"

#include <cstring>

namespace adit::cuda {

Stream makeStream() {
    CUstream stream = nullptr;
    call(&Driver::createStream, &stream, CU_STREAM_NON_BLOCKING);
    return Stream(stream);
}

Event makeEvent() {
    CUevent event = nullptr;
    call(&Driver::createEvent, &event, CU_EVENT_BLOCKING_SYNC);
    return Event(event);
}

Pinned<void> allocatePinned(std::size_t bytes) {
    void* memory = nullptr;
    call(&Driver::allocatePinned, &memory, bytes, CU_MEMHOSTALLOC_DEVICEMAP);
    return Pinned<void>(std::memset(memory, 0, bytes));
}

Context::Context(CUdevice device) : device_(device) {
    CUcontext context = nullptr;
    call(&Driver::retainContext, &context, device);
    call(&Driver::setContext, context);
}

} // namespace adit::cuda
