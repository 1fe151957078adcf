#include "cuda/kernel_store.h"
#include "cuda/lane_memory.h"
#include "engine/base/files.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QTemporaryDir>

using namespace adit;

// Needs NVRTC, but no GPU.
class KernelBuildTest : public QObject {
    Q_OBJECT

    const cuda::Nvrtc* nvrtc_ = cuda::Nvrtc::find(13);
    const cuda::KernelSource small_ = cuda::KernelSource::of(SearchSpec::plain(algorithmNamed("blake2b")));

private slots:
    void initTestCase() { QVERIFY(nvrtc_ != nullptr); }

    void everyKernelCompilesWithoutSpills_data() {
        QTest::addColumn<int>("architecture");
        QTest::addColumn<bool>("fastDoubles");
        for (const int architecture : {75, 86, 89, 90, 120}) {
            QTest::addRow("sm_%d", architecture) << architecture << false;
        }
        QTest::addRow("sm_90 with fast doubles") << 90 << true;
    }
    void everyKernelCompilesWithoutSpills() {
        QFETCH(int, architecture);
        QFETCH(bool, fastDoubles);
        if (std::ranges::count(nvrtc_->architectures(), architecture) == 0) {
            QSKIP("This NVRTC is older than the architecture");
        }
        for (const SearchSpec& spec : SearchSpec::common()) {
            const cuda::KernelSource source = cuda::KernelSource::of(spec, fastDoubles);
            const cuda::Compiled compiled = source.compile(*nvrtc_, architecture, false, source.defaultCap);
            QVERIFY2(!compiled.log.contains("warning"), qPrintable(compiled.log));
            QVERIFY2(cuda::factsOf(compiled).registers > 0, qPrintable(compiled.log));
            QVERIFY2(cuda::factsOf(compiled).spilledBytes == 0, qPrintable(spec.algorithm->name + compiled.log));
        }
    }

    // They would cost a GeForce card most of its rate.
    void doublesDoShiftsOnlyWhereTheyAreFast() {
        for (const char* name : {"sha256d", "qhash"}) {
            const auto shiftsInDoubles = [&](bool fastDoubles) {
                const auto source = cuda::KernelSource::of(SearchSpec::plain(algorithmNamed(name)), fastDoubles);
                return source.compile(*nvrtc_, 90, true).image.contains("mul.rz.f64");
            };
            QVERIFY(shiftsInDoubles(true));
            QVERIFY(!shiftsInDoubles(false));
        }
    }

    void aLowCapLowersTheRegisters() {
        for (const Algorithm* algorithm : algorithms()) {
            const cuda::KernelSource source = cuda::KernelSource::of(SearchSpec::plain(*algorithm));
            QVERIFY(cuda::factsOf(source.compile(*nvrtc_, 90, false)).registers > 40);
            QVERIFY(cuda::factsOf(source.compile(*nvrtc_, 90, false, 40)).registers <= 40);
        }
    }

    void theCacheIsReadAndADamagedOneReplaced() {
        const QTemporaryDir folder;
        const auto image = [&] { return cuda::KernelStore({86, 13'000, nvrtc_}, folder.path()).image(small_, 48); };
        const cuda::KernelImage first = image();
        const QFileInfo file = QDir(folder.path()).entryInfoList(QDir::Files).value(0);
        const QDateTime written = file.lastModified();
        QCOMPARE(image().bytes, first.bytes);
        QCOMPARE(image().facts, first.facts);
        QCOMPARE(QFileInfo(file.filePath()).lastModified(), written);

        writeFile(file.filePath(), readFile(file.filePath(), 1 << 24).chopped(100));
        QCOMPARE(image().bytes, first.bytes);
    }

    void aCardNewerThanTheCompilerGetsPtx() {
        const cuda::KernelImage image =
            cuda::KernelStore({990, 13'000, nvrtc_}, "/proc/not/writable").image(small_, 48);
        QVERIFY(image.isPtx);
        QVERIFY(image.bytes.contains(".entry search"));
        QCOMPARE(image.registerCap, 48U);
    }

    void anNvrtcNewerThanTheDriverIsNotUsed() { QVERIFY(cuda::Nvrtc::find(11) == nullptr); }

    void withNoCompilerTheMessageHasTheVersionAndTheFix() {
        const cuda::KernelSource uncommon = cuda::KernelSource::of({&algorithmNamed("blake2b"), 99});
        const QString message = testing::errorOf([&] { cuda::KernelStore({86, 12'040}, {}).image(uncommon, {}); });
        ADIT_VERIFY_CONTAINS(message, "CUDA 12.4");
        ADIT_VERIFY_CONTAINS(message, "Install the NVRTC library of CUDA 12");
    }

    void theLaneBudgetLeavesAReserve() {
        constexpr u64 kGiB = 1 << 30;
        QCOMPARE(cuda::laneBudget(60 * kGiB, 64 * kGiB, false, {}), 59 * kGiB);
        QCOMPARE(cuda::laneBudget(60 * kGiB, 64 * kGiB, true, {}), 55 * kGiB);
        QCOMPARE(cuda::laneBudget(2 * kGiB, 2 * kGiB, false, {}), 2 * kGiB - (64 << 20));
        QCOMPARE(cuda::laneBudget(60 * kGiB, 64 * kGiB, false, 7), 7 * kGiB);
        QCOMPARE(cuda::laneBudget(1 << 20, 64 * kGiB, false, 7), 0);
    }
};

ADIT_TEST(KernelBuildTest)
#include "kernel_build_test.moc"
