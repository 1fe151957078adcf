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

QByteArray define(const char* name, qint64 value) {
    return QByteArray("-D") + name + '=' + QByteArray::number(value);
}

} // namespace

KernelSource KernelSource::of(const SearchSpec& spec, bool fastDoubles) {
    const Algorithm& algorithm = *spec.algorithm;
    const QByteArray program = "#include \"cuda/kernels/" + algorithm.kernel.toUtf8() + ".cu\"\n";
    const bool shiftsInDoubles = fastDoubles && algorithm.family->startsWithSha256;
    // Doubles tempt the compiler just past this many, where only one block of threads fits a processor.
    constexpr u32 kRoomForTwoBlocks = 128;
    return algorithm.visit(
        [&] {
            return KernelSource{program,
                                {define("ADIT_VERSIONS", spec.rolled ? bitcoin::kRolledVersions : 1),
                                 define("ADIT_HEADER_BYTES", spec.headerBytes),
                                 define("ADIT_EXACT", spec.exact ? 1 : 0),
                                 define("ADIT_FAST_DOUBLES", shiftsInDoubles ? 1 : 0)},
                                shiftsInDoubles ? std::optional(kRoomForTwoBlocks) : std::nullopt};
        },
        [&] {
            return KernelSource{program, {define("ADIT_BLOCKS", algorithm.laneBlocks)}};
        });
}

QString KernelSource::hash() const {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(program + defines.join(' '));
    for (const auto& [name, text] : embeddedSources()) {
        hash.addData(name + text);
    }
    return hash.result().left(12).toHex();
}

Compiled KernelSource::compile(const Nvrtc& nvrtc, int architecture, bool wantPtx,
                               std::optional<u32> registerCap) const {
    // Without --fmad=false the CPU could not repeat qhash's single-precision result.
    QByteArrayList options{(wantPtx ? "-arch=compute_" : "-arch=sm_") + QByteArray::number(architecture), "-std=c++17",
                           "-default-device", "--fmad=false", "--ptxas-options=-v"};
    if (registerCap) {
        options << "--maxrregcount=" + QByteArray::number(*registerCap);
    }
    return nvrtc.compile(program, embeddedSources(), options + defines, wantPtx);
}

KernelFacts factsOf(const Compiled& cubin) {
    static const QRegularExpression kRegisters(R"(Used (\d+) registers)");
    static const QRegularExpression kSpills(R"((\d+) bytes spill stores)");
    return {kRegisters.match(cubin.log).captured(1).toUInt(), kSpills.match(cubin.log).captured(1).toUInt()};
}

} // namespace adit::cuda
