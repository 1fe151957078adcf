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

} // namespace

KernelSource KernelSource::of(const SearchSpec& spec, bool fastDoubles) {
    const Algorithm& algorithm = *spec.algorithm;
    const QByteArray file = algorithm.kernel.toUtf8();
    const bool shiftsInDoubles = fastDoubles && algorithm.family->startsWithSha256;
    // Doubles tempt the compiler just past this many, where only one block of threads fits a processor.
    constexpr u32 kRoomForTwoBlocks = 128;
    return algorithm.visit(
        [&] {
            return KernelSource{file,
                                {{"versions", spec.rolled ? bitcoin::kRolledVersions : 1},
                                 {"header", spec.headerBytes},
                                 {"exact", spec.exact ? 1 : 0},
                                 {"doubles", shiftsInDoubles ? 1 : 0}},
                                shiftsInDoubles ? std::optional(kRoomForTwoBlocks) : std::nullopt};
        },
        [&] {
            return KernelSource{file, {{"blocks", algorithm.laneBlocks}}};
        });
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
