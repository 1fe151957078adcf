// A build step: make_ptx NVRTC FOLDER writes every common kernel's PTX, and a resource list of them, into FOLDER.

#include "cuda/kernel_store.h"
#include "engine/base/error.h"
#include "engine/base/files.h"

#include <QCoreApplication>

int main(int argc, char** argv) try {
    using namespace adit;
    const QCoreApplication application(argc, argv);
    const cuda::Nvrtc nvrtc(QCoreApplication::arguments().value(1));
    const QString folder = QCoreApplication::arguments().value(2) + '/';
    if (!nvrtc.loaded()) {
        throw Error("Cannot load NVRTC");
    }
    QString list;
    const auto add = [&](const cuda::KernelSource& source, int architecture) {
        if (const QString name = cuda::ptxName(source, architecture); !list.contains(name)) {
            writeFile(folder + name, source.compile(nvrtc, architecture, true).image);
            list += "<file>" + name + "</file>";
        }
    };
    for (const SearchSpec& spec : SearchSpec::common()) {
        for (const int architecture : cuda::kPtxArchitectures) {
            add(cuda::KernelSource::of(spec), architecture);
        }
        add(cuda::KernelSource::of(spec, true), cuda::kPtxArchitectures.back());
    }
    writeFile(folder + "ptx.qrc", ("<RCC><qresource prefix=\"/ptx\">" + list + "</qresource></RCC>").toUtf8());
    return 0;
} catch (const std::exception& error) {
    qCritical("%s", error.what());
    return 1;
}
