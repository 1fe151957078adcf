#include "measure.h"

#include "engine/cpu/cpu_device.h"
#include "engine/devices/pipeline.h"
#include "engine/pow/bitcoin/header.h"
#include "engine/stats/spread.h"
#include "engine/system/host.h"

#include <argon2.h>

namespace adit::measure {
namespace {

double timeOf(const std::function<void()>& action) {
    const Clock::time_point start = Clock::now();
    action();
    return since(start).count();
}

double openSslCompressionsPerSecond() {
    constexpr int kRepeats = 20'000;
    const QByteArray bytes(16'384, 'x');
    return kRepeats * 256.0 / timeOf([&] {
               for (int i = 0; i < kRepeats; ++i) {
                   bitcoin::sha256Of(bytes);
               }
           });
}

// On huge pages that stay mapped, as Adit's own do.
double libargon2Rate() {
    static const host::Mapping kMemory = host::mapMemory(2ULL << 30);
    std::array<u8, 32> hash{};
    std::array<u8, 92> input{};
    argon2_context context{};
    context.out = hash.data();
    context.outlen = hash.size();
    context.pwd = context.salt = input.data();
    context.pwdlen = 8;
    context.saltlen = input.size();
    context.t_cost = context.lanes = context.threads = 1;
    context.m_cost = 1 << 21;
    context.version = ARGON2_VERSION_13;
    context.allocate_cbk = [](u8** memory, std::size_t) {
        *memory = static_cast<u8*>(kMemory.get());
        return 0;
    };
    context.free_cbk = [](u8*, std::size_t) {};
    return 1 / timeOf([&] { argon2id_ctx(&context); });
}

} // namespace

void cpu() {
    for (const auto& [name, baseline] : std::vector<std::pair<QString, std::function<double()>>>{
             {"sha256d", [] { return openSslCompressionsPerSecond() / 2; }},
             {"qhash", [] { return openSslCompressionsPerSecond() / 3; }},
             {"argon2id", libargon2Rate}}) {
        const Algorithm& algorithm = algorithmNamed(name);
        const std::unique_ptr<Search> search = CpuDevice().open(SearchSpec::plain(algorithm), {.cpuThreads = 1});
        const u64 count = algorithm.runsInLanes() ? 1 : 1 << 23;
        std::vector<double> ours;
        std::vector<double> theirs;
        for (WorkId round = 0; round < 4; ++round) {
            search->add({round, algorithm.knownAnswer.header, {}, 0, count});
            ours.push_back(static_cast<double>(count) /
                           timeOf([&] { Pipeline(*search).run([](const BatchResult&) { return true; }); }));
            theirs.push_back(baseline());
        }
        // The first round pays for touching the memory.
        const double rate = medianOf({ours.begin() + 1, ours.end()});
        const double theirRate = medianOf({theirs.begin() + 1, theirs.end()});
        print(QString("%1 on %2: %3, baseline %4, ratio %5")
                  .arg(name, CpuDevice().info().detail, formatRate(rate), formatRate(theirRate))
                  .arg(rate / theirRate, 0, 'f', 2));
    }
}

} // namespace adit::measure
