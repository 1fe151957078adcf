#include "cuda/kernel_source.h"

#include "engine/base/files.h"
#include "engine/pow/bitcoin/header_hash.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QRegularExpression>

namespace adit::cuda {
namespace {

const Sources& embeddedSources() {
    static const Sources kSources = [] {
        const QString root = ":/kernels/";
        Sources sources;
        for (QDirIterator file(root, QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
            const QString path = file.next();
            sources[path.mid(root.size()).toUtf8()] = readFile(path, 1 << 20);
        }
        return sources;
    }();
    return kSources;
}

KernelSource sweepSource(const SearchSpec& spec, const Tuning& tuning, bool fastDoubles) {
    const Algorithm& algorithm = *spec.algorithm;
    Tuning variant;
    if (algorithm.family->startsWithSha256) {
        variant.doubles = tuning.doubles.value_or(fastDoubles && tuning.multiplyAdds != 0U ? 1 : 0);
        if (variant.doubles == 0U && !spec.exact) {
            variant.multiplyAdds = tuning.multiplyAdds.value_or(1);
        }
    }
    // The overlap fills the gaps that the multiply-adds leave on the integer ALU.
    if (algorithm.overlapsHashes && !spec.rolled && !spec.exact && variant.multiplyAdds != 0U) {
        variant.overlap = tuning.overlap.value_or(1);
    }
    // These tempt the compiler just past this many, where only one block of threads fits a processor.
    constexpr u32 kRoomForTwoBlocks = 128;
    return {algorithm.kernel.toUtf8(),
            {{"versions", spec.rolled ? bitcoin::kRolledVersions : 1},
             {"header", spec.headerBytes},
             {"exact", spec.exact ? 1 : 0},
             {"doubles", variant.doubles.value_or(0)},
             {"aside", variant.multiplyAdds.value_or(1)},
             {"overlap", variant.overlap.value_or(0)}},
            variant.doubles == 1U || variant.overlap == 1U ? std::optional(kRoomForTwoBlocks) : std::nullopt,
            variant};
}

KernelSource lanesSource(const Algorithm& algorithm, bool fastDoubles) {
    // Cards with fast doubles hold so many lanes that a third to each processor frees many for a second coin. On
    // others, this cap makes the kernel spill.
    constexpr u32 kRoomForThreeLanes = 80;
    return {algorithm.kernel.toUtf8(),
            {{"blocks", algorithm.laneBlocks}},
            fastDoubles ? std::optional(kRoomForThreeLanes) : std::nullopt};
}

} // namespace

KernelSource KernelSource::of(const SearchSpec& spec, const Tuning& tuning, bool fastDoubles) {
    const Algorithm& algorithm = *spec.algorithm;
    return algorithm.visit([&] { return sweepSource(spec, tuning, fastDoubles); },
                           [&] { return lanesSource(algorithm, fastDoubles); });
}

QByteArray KernelSource::name() const {
    QByteArray name = file;
    for (const Constant& constant : constants) {
        name += '_' + constant.name + QByteArray::number(constant.value);
    }
    return name;
}

QString KernelSource::hash() const {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(name());
    for (const auto& [path, text] : embeddedSources()) {
        hash.addData(path + text);
    }
    return hash.result().left(12).toHex();
}

KernelSource KernelSource::forAnyHeader() const {
    KernelSource general = *this;
    for (Constant& constant : general.constants) {
        constant.value = constant.name == "header" ? 0 : constant.value;
    }
    return general;
}

Compiled KernelSource::compile(const Nvrtc& nvrtc, int architecture, std::optional<u32> registerCap) const {
    // Without --fmad=false the CPU could not repeat qhash's single-precision result.
    QByteArrayList options{"-arch=sm_" + QByteArray::number(architecture),
                           "-std=c++17",
                           "-default-device",
                           "--fmad=false",
                           "--ptxas-options=-v",
                           "-DADIT_KERNEL=" + name()};
    for (const Constant& constant : constants) {
        options << "-DADIT_" + constant.name.toUpper() + '=' + QByteArray::number(constant.value);
    }
    if (registerCap) {
        options << "--maxrregcount=" + QByteArray::number(*registerCap);
    }
    return nvrtc.compile("#include \"cuda/kernels/" + file + ".cu\"\n", embeddedSources(), options);
}

QByteArray KernelSource::embeddedPtx(int architecture) const {
    for (const int target : {80, 75}) {
        QFile ptx(QString(":/ptx/%1/").arg(target) + name());
        if (target <= architecture && ptx.open(QIODevice::ReadOnly)) {
            return ptx.readAll();
        }
    }
    return {};
}

KernelFacts factsOf(const Compiled& compiled) {
    static const QRegularExpression kRegisters(R"(Used (\d+) registers)");
    static const QRegularExpression kSpills(R"((\d+) bytes spill stores)");
    return {kRegisters.match(compiled.log).captured(1).toUInt(), kSpills.match(compiled.log).captured(1).toUInt()};
}

} // namespace adit::cuda
