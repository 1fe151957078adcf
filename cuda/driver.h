#pragma once

#include "cuda/driver_api.h"
#include "cuda/library.h"
#include "cuda/platform/library_names.h"

namespace adit::cuda {

// Driver 525, by the newest CUDA that it runs.
constexpr int kOldestDriver = 525;
constexpr int kOldestCuda = 12'000;

// The CUDA driver's functions. findGpus() has checked that they are all there before any other code calls one.
struct Driver {
    using Returned = Result;

    // Null where it is not installed.
    static const Driver* find();
    static const Driver& get() { return *find(); }

    // Throws an Error that names the call: a DeviceError, unless trying again cannot help.
    void check(Result result, const char* call) const;

    Library library{platform::driverLibrary()};
    ADIT_DRIVER_FUNCTIONS(ADIT_SYMBOL)
};

// As in call(&Driver::allocate, &pointer, bytes). Throws as check() does.
template <class Function, class... Arguments> void call(Symbol<Function> Driver::*member, Arguments... arguments) {
    const Driver& driver = Driver::get();
    driver.check((driver.*member)(arguments...), (driver.*member).name());
}

// As far as it is known, such as "535.183.01 (CUDA 12.2)".
QString describeDriver();

} // namespace adit::cuda
