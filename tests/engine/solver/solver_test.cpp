#include "engine/base/background.h"
#include "engine/base/files.h"
#include "engine/cpu/cpu_device.h"
#include "engine/solver/solver.h"
#include "tests/support/stand_in.h"
#include "tests/support/testing.h"

#include <QBuffer>
#include <QRandomGenerator>

using namespace adit;

class ThreadedSolverTest : public QObject {
    Q_OBJECT

    const QByteArray early_ = readFile(testing::sourcePath("tests/data/early.in"), 1 << 20);

    static std::vector<block_file::Block> parse(QByteArray text) {
        QBuffer buffer(&text);
        buffer.open(QIODevice::ReadOnly);
        return block_file::read(buffer);
    }

    static std::optional<u32> lowestByCounting(const block_file::Block& block, u32 nonces) {
        for (u32 nonce = 0; nonce < nonces; ++nonce) {
            if (toUint256(algorithmNamed("sha256d").sweep.digest(block.header, nonce)) <= block.target) {
                return nonce;
            }
        }
        return std::nullopt;
    }

    // Twenty blocks, each solved within a few thousand nonces.
    static std::vector<block_file::Block> easyBlocks() {
        std::vector<block_file::Block> blocks(20);
        std::ranges::generate(blocks, [filler = 'a']() mutable {
            return block_file::Block{QByteArray(76, filler++), targetForHashes(5000)};
        });
        return blocks;
    }

private slots:
    void readsRealBlocksHoweverTheyWereSaved() {
        const std::vector<block_file::Block> blocks = parse(early_);
        QCOMPARE(blocks.size(), 3);
        QCOMPARE(blocks[2].header, algorithmNamed("sha256d").knownAnswer.header);
        const std::vector<block_file::Block> messy =
            parse("\xef\xbb\xbf" + early_.toUpper().replace("\n", " \t\r\n\r\n  ").trimmed());
        QVERIFY(std::ranges::equal(blocks, messy, {}, &block_file::Block::header, &block_file::Block::header));
        QCOMPARE(block_file::write({2083236893, std::nullopt}), "2\n1dac2b7c\nnone\n");
    }

    void namesTheLineAndTheCause() {
        const auto withLine = [this](qsizetype number, const QByteArray& text) {
            QByteArrayList lines = early_.split('\n');
            lines[number - 1] = text;
            return lines.join('\n');
        };
        for (const auto& [text, cause] : std::initializer_list<std::pair<QByteArray, QString>>{
                 {"", "line 1: the file ends where the number of blocks should be"},
                 {early_.chopped(65), "line 23: the file ends where a transaction id should be"},
                 {early_.chopped(9), "line 23: a transaction id needs 64 hex digits, but has 56"},
                 {withLine(1, "2"), "line 15: there is more than the 2 blocks"},
                 {withLine(1, "100001"), "line 1: the number of blocks must be a whole number from 0 to 100000"},
                 {withLine(4, "495fab2g"), "line 4: the time has \"g\""},
                 {withLine(5, "1d80ffff"), "line 5: the bits 1d80ffff stand for no valid target"},
                 {withLine(6, "0"), "line 6: the number of transactions must be"},
                 {withLine(7, QByteArray(5000, 'a')), "line 7: the line is longer"}}) {
            ADIT_VERIFY_CONTAINS(testing::errorOf([&text = text] { parse(text); }), cause);
        }
    }

    void severalDevicesFindEachLowestNonceOrNone() {
        constexpr u32 kNonces = 20'000;
        std::vector<block_file::Block> blocks;
        std::vector<std::optional<u32>> expected;
        for (int i = 0; i < 150; ++i) {
            blocks.push_back({QByteArray(76, static_cast<char>(i)), targetForHashes(i % 50 == 7 ? 1e12 : 1 << i % 14)});
            expected.push_back(lowestByCounting(blocks.back(), kNonces));
        }
        QVERIFY(!expected[7] && expected[0] == 0U);
        for (const std::size_t count : {1, 3}) {
            const std::vector<DevicePtr> devices(count, std::make_shared<CpuDevice>());
            const auto summary = Solver(blocks, devices, {{.tuning = {.batch = 4096}}}, kNonces).run();
            QVERIFY(summary && summary->nonces == expected);
        }
    }

    void soundCardsTakeOverFromOneThatHangsFailsOrIsHot() {
        const testing::StandIn driver(4);
        driver.card(1).fail(stand_in::Call::Await, stand_in::Result::IllegalAddress, 1, 3);
        driver.card(2).celsius = 99;
        const std::vector<block_file::Block> blocks = easyBlocks();
        Solver solver(blocks, driver.gpus(), {}, bitcoin::kNonces, {.notResponding = 2s, .sensors = 10ms});
        BackgroundCall<std::optional<Solver::Summary>> solving([&solver] { return solver.run(); });
        while (driver.card(0).launches < 3 && !solving.ready(1ms)) {
        }
        driver.card(0).hangs = true;
        const Solver::Summary summary = solving.take().value_or(Solver::Summary{});
        QCOMPARE(summary.nonces.size(), blocks.size());
        for (std::size_t i = 0; i < blocks.size(); ++i) {
            QCOMPARE(summary.nonces[i], lowestByCounting(blocks[i], 1 << 20));
        }
        driver.card(0).hangs = false;
        ADIT_EVENTUALLY(!BackgroundThread::anyRunning());
    }

    void aCardThatMiscomputesOrTheLastThatFailsEndsTheSearch() {
        const testing::StandIn driver;
        const auto solve = [&driver] { Solver(easyBlocks(), driver.gpus(), {}).run(); };
        driver.card().miscomputes = true;
        ADIT_VERIFY_CONTAINS(testing::errorOf(solve), "GPU 0: It failed its known-answer test");
        driver.card().miscomputes = false;
        driver.card().fail(stand_in::Call::Launch, stand_in::Result::IllegalAddress, 1, 2);
        ADIT_VERIFY_CONTAINS(testing::errorOf(solve), "GPU 0: CUDA error 700");
    }

    void theDealerSettlesOnTheLowestInAnyOrder() {
        for (u32 seed = 0; seed < 300; ++seed) {
            QRandomGenerator random(seed);
            const std::set<u32> solutions{random.bounded(1500U), random.bounded(1500U), random.bounded(1500U)};
            const std::optional<u32> lowest =
                *solutions.begin() < 1000 ? std::optional(*solutions.begin()) : std::nullopt;
            RangeDealer dealer(1, 1000, 4);
            std::vector<RangeDealer::Claim> out;
            while (!dealer.progress()[0].settled) {
                if (const auto claim = out.size() < 4 ? dealer.claim(random.bounded(4U), {}, random.bounded(1U, 200U))
                                                      : std::nullopt) {
                    out.push_back(*claim);
                    continue;
                }
                const auto done = out.begin() + random.bounded(static_cast<int>(out.size()));
                if (random.bounded(5) == 0) {
                    // The device is lost halfway to the end of its claim, or to the first solution in it.
                    const auto hit = solutions.lower_bound(done->first);
                    dealer.addTried(*done,
                                    std::min(done->count, hit != solutions.end() ? *hit - done->first : ~0U) / 2);
                    const std::size_t lost = done->device;
                    dealer.takeBack(lost);
                    std::erase_if(out, [lost](const RangeDealer::Claim& claim) { return claim.device == lost; });
                    continue;
                }
                if (const auto hit = solutions.lower_bound(done->first);
                    hit != solutions.end() && *hit < done->first + done->count) {
                    dealer.addSolution(0, *hit);
                }
                dealer.release(*done);
                out.erase(done);
            }
            QCOMPARE(dealer.progress()[0].nonce, lowest);
        }
    }
};

ADIT_TEST(ThreadedSolverTest)
#include "solver_test.moc"
