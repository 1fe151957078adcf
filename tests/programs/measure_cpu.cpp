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

// From one finished batch or hash to a later one, with work queued all the while.
double steadyRate(Search& search, u64 hashes) {
    Pipeline pipeline(search);
    const auto mine = [&pipeline](u64 least) {
        u64 done = 0;
        while (done < least) {
            pipeline.fill();
            done += pipeline.collectOldest().hashes;
        }
        return static_cast<double>(done);
    };
    mine(1);
    const Clock::time_point start = Clock::now();
    const double rate = mine(hashes) / since(start).count();
    while (!pipeline.empty()) {
        pipeline.collectOldest();
    }
    return rate;
}

void compare(const QString& name, std::optional<u32> lanes, const std::function<double()>& baseline) {
    const Algorithm& algorithm = algorithmNamed(name);
    const std::unique_ptr<Search> search =
        CpuDevice().open(SearchSpec::plain(algorithm), {.lanes = lanes, .cpuThreads = 1});
    search->add({0, algorithm.knownAnswer.header, {}, 0, bitcoin::kNonces});
    std::vector<double> ours;
    std::vector<double> theirs;
    // Short rounds, and many, since a shared host's speed wanders.
    for (int round = 0; round < (algorithm.sweep.digest ? 16 : 4); ++round) {
        ours.push_back(steadyRate(*search, algorithm.sweep.digest ? 1 << 23 : search->facts().lanes));
        theirs.push_back(baseline());
    }
    // The first round pays for touching the memory.
    const double rate = medianOf({ours.begin() + 1, ours.end()});
    const double theirRate = medianOf({theirs.begin() + 1, theirs.end()});
    print(QString("%1 on %2, lanes %3: %4, baseline %5, ratio %6")
              .arg(name, CpuDevice().info().detail, QString::number(search->facts().lanes), formatRate(rate),
                   formatRate(theirRate))
              .arg(rate / theirRate, 0, 'f', 2));
}

} // namespace

void cpu() {
    compare("sha256d", {}, [] { return openSslCompressionsPerSecond() / 2; });
    compare("qhash", {}, [] { return openSslCompressionsPerSecond() / 3; });
    compare("argon2id", {}, libargon2Rate);
    compare("argon2id", 1, libargon2Rate);
}

} // namespace adit::measure
