#include "engine/base/files.h"
#include "engine/cpu/cpu_device.h"
#include "engine/devices/known_answer.h"
#include "engine/pow/argon2id/arena.h"
#include "tests/support/device_contract.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>
#include <QThread>

using namespace adit;

class CpuDeviceTest : public testing::DeviceContract {
    Q_OBJECT

private slots:
    void initTestCase() {
        for (const InstructionSet set : supportedInstructionSets()) {
            devices().push_back(std::make_shared<CpuDevice>(set));
        }
    }

    // The other tests take the sets that this processor runs. This one shows which they left out.
    void instructionSetPassesItsKnownAnswer_data() {
        QTest::addColumn<int>("number");
        for (int number = 0; number <= static_cast<int>(InstructionSet::Avx512Sha); ++number) {
            QTest::newRow(nameOf(static_cast<InstructionSet>(number)).data()) << number;
        }
    }
    void instructionSetPassesItsKnownAnswer() {
        QFETCH(int, number);
        const auto set = static_cast<InstructionSet>(number);
        if (std::ranges::count(supportedInstructionSets(), set) == 0) {
            QSKIP("This processor does not run it");
        }
        const SearchSpec spec = SearchSpec::plain(algorithmNamed("sha256d"));
        QCOMPARE(testing::errorOf([&] { KnownAnswerTest::run(*CpuDevice(set).open(spec, {}), spec); }), "");
    }

    void leavesOneCoreFree() {
        const u32 lanes = devices().back()->open(SearchSpec::plain(algorithmNamed("qhash")), {})->facts().lanes;
        QCOMPARE(lanes, std::max(QThread::idealThreadCount() - 1, 1));
    }

    void runsNoMoreLanesThanRamHolds() {
        if (argon2id::Arena::roomFor(1 << 21) == 0) {
            QSKIP("2 GiB of RAM cannot be spared");
        }
        const auto search = devices().back()->open(SearchSpec::plain(algorithmNamed("argon2id")), {.cpuThreads = 1024});
        QVERIFY(search->facts().memoryBytes < host::availableMemory());
        // Its arenas are still untouched, and must count all the same.
        ADIT_VERIFY_CONTAINS(testing::errorOf([] { argon2id::Arena(1 << 23, InstructionSet::Portable); }),
                             "needs 8.0 GiB of RAM");
    }

    void takesFurtherLanesUpToTheCap() {
        Algorithm small = algorithmNamed("argon2id");
        small.laneBlocks = 1024;
        const auto lanesWith = [&](std::optional<u32> cap) {
            return devices().back()->open(SearchSpec::plain(small), {.lanes = cap, .cpuThreads = 2})->facts().lanes;
        };
        QCOMPARE(lanesWith({}), 2 * (argon2id::kMaxDepth + 1));
        QCOMPARE(lanesWith(5), 4);
        QCOMPARE(lanesWith(3), 2);
        QCOMPARE(lanesWith(1), 1);
        const Tuning fiveMiB{.vramGiB = 5.0 / 1024, .cpuThreads = 2};
        QCOMPARE(devices().back()->open(SearchSpec::plain(small), fiveMiB)->facts().memoryBytes, 5 << 20);
    }

    void leavesHalfOfTheRamWhenItTakesFurtherLanes() {
        if (argon2id::Arena::roomFor(1 << 21) < 3) {
            QSKIP("6 GiB of RAM cannot be spared");
        }
        const auto search = devices().back()->open(SearchSpec::plain(algorithmNamed("argon2id")), {.cpuThreads = 1});
        QVERIFY(search->facts().lanes > 1);
        QCOMPARE(search->facts().cpuThreads, 1);
        QVERIFY(search->facts().memoryBytes < host::availableMemory() / 2);
    }

    void cgroupLimitsBindMemory() {
        const QTemporaryDir root;
        const auto put = [&root](const QString& path, const QByteArray& text) { writeFile(root.filePath(path), text); };
        put("proc/meminfo", "MemTotal: 9000 kB\nMemAvailable:    8000 kB\n");
        QCOMPARE(host::availableMemory(root.path()), 8'192'000);
        put("proc/self/cgroup", "0::/user/miner\n");
        put("sys/fs/cgroup/user/miner/memory.max", "max\n");
        put("sys/fs/cgroup/user/memory.max", "5000\n");
        put("sys/fs/cgroup/user/memory.current", "3000\n");
        put("sys/fs/cgroup/user/memory.stat", "anon 2000\ninactive_file 500\n");
        QCOMPARE(host::availableMemory(root.path()), 2500);
        put("proc/self/cgroup", "4:memory:/old\n");
        put("sys/fs/cgroup/memory/old/memory.limit_in_bytes", "700\n");
        QCOMPARE(host::availableMemory(root.path()), 700);
    }
};

ADIT_TEST(CpuDeviceTest)
#include "cpu_device_test.moc"
