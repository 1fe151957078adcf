#include "targets.h"

#include <spdlog/spdlog.h>

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    static const QCoreApplication kApplication(*argc, *argv);
    spdlog::set_level(spdlog::level::off);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const adit::fuzz::Target kTarget = adit::fuzz::targets().at(qEnvironmentVariable("ADIT_FUZZ_TARGET"));
    adit::fuzz::run(kTarget, QByteArray(data, static_cast<qsizetype>(size)));
    return 0;
}
