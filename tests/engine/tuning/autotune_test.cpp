#include "engine/base/files.h"
#include "engine/bench/report.h"
#include "tests/support/engine_rig.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QRandomGenerator>

using namespace adit;

class ThreadedAutotuneTest : public QObject {
    Q_OBJECT

    using Phase = TuneProgress::Phase;

    std::optional<testing::StandIn> driver_;

    std::vector<DevicePtr> tunableGpus(u32 count = 1, double timeScale = 0.05) {
        for (stand_in::Card& card : driver_.emplace(count).machine().cards) {
            testing::runAtFullSpeed(card);
            card.timeScale = timeScale;
            card.brokenCap = 56;
            card.fastestCap = 64;
            card.fastestBlockThreads = 384;
        }
        return driver_->gpus();
    }

    static Plan tunedPlan(const Tuning& fixed = {}) {
        Plan plan = testing::practicePlan("sha256d", "block=250,d=1");
        plan.rules.autotune = true;
        plan.profile.tuning = fixed;
        return plan;
    }

    static Tuning play(Tournament& tournament, const std::function<double(const Tuning&)>& rateOf) {
        while (!tournament.finished()) {
            tournament.record(rateOf(tournament.current()));
        }
        return tournament.champion();
    }

private slots:
    void cleanup() { driver_.reset(); }

    void findsTheBestThatWorksAndRemembersIt() {
        const EngineSetup setup = testing::setupWith(tunableGpus());
        const Tuning best{.registerCap = 64, .blockThreads = 384};
        for (const QString life : {"first", "cached", "damaged"}) {
            testing::EngineRig rig(setup);
            Plan plan = tunedPlan();
            plan.rules.autotune = life != "cached";
            rig.engine.start(plan);
            ADIT_EVENTUALLY(rig.device().worker().tuning.phase == Phase::Tuned &&
                            rig.device().worker().facts.blockThreads == 384);
            const TuningResult result = rig.device().worker().tuning.result;
            QCOMPARE(result.best, best);
            QCOMPARE(rig.device().worker().facts.kernel.registers, 64);
            QVERIFY(std::abs(result.gain - (1.1 * 1.1 - 1)) < 1e-3);
            // The four candidates with cap 56 compute wrongly.
            QCOMPARE(std::ranges::count(result.standings, true, &Standing::dropped), 4);
            QCOMPARE(result.standings.size(), 2 + 4 * 4 + 2);
            QCOMPARE(rig.notices, QStringList());
            if (life == "cached") {
                writeFile(QDir(setup.tuningFolder).entryInfoList(QDir::Files).value(0).filePath(),
                          "{\"format\": 1, \"be");
            }
        }
    }

    void tuningGoesOnAfterAPause() {
        testing::EngineRig rig(testing::setupWith(tunableGpus(1, 1)));
        rig.engine.start(testing::practicePlan("sha256d"));
        rig.engine.retune();
        ADIT_EVENTUALLY(rig.device().worker().tuning.fraction > 0.03);
        const double before = rig.device().worker().tuning.fraction;
        rig.engine.setPaused(true);
        ADIT_EVENTUALLY(driver_->card().contexts == 0);
        rig.engine.setPaused(false);
        ADIT_EVENTUALLY(rig.device().state == DeviceState::Mining);
        QCOMPARE(rig.device().worker().tuning.phase, Phase::Measuring);
        QVERIFY(rig.device().worker().tuning.fraction > 0.9 * before);
        rig.engine.cancelTuning();
        ADIT_EVENTUALLY(rig.device().worker().tuning.phase == Phase::Untuned);
    }

    void likeCardsAllUseOneResultEvenIfItsCardDropsOut() {
        testing::EngineRig rig(testing::setupWith(tunableGpus(3, 0.2)));
        rig.engine.start(tunedPlan());
        const auto inTrial = [](const DeviceSnapshot& device) { return device.worker().facts.registerCap != 0; };
        ADIT_EVENTUALLY(std::ranges::any_of(rig.snapshot.devices, inTrial));
        QCOMPARE(std::ranges::count_if(rig.snapshot.devices, inTrial), 1);
        stand_in::Card& first = driver_->card(std::ranges::find_if(rig.snapshot.devices, inTrial)->info.id.toUInt());
        first.celsius = 99;
        const auto tuned = [](const DeviceSnapshot& device) {
            const WorkerSnapshot& worker = device.worker();
            return worker.tuning.phase == Phase::Tuned && worker.facts.registerCap == 64 &&
                   worker.facts.blockThreads == 384;
        };
        ADIT_EVENTUALLY(std::ranges::count_if(rig.snapshot.devices, tuned) >= 2);
        first.celsius = 50;
        ADIT_EVENTUALLY(std::ranges::all_of(rig.snapshot.devices, tuned));
    }

    void neverOverridesTheUser() {
        testing::EngineRig rig(testing::setupWith(tunableGpus()));
        rig.engine.start(tunedPlan({.batch = 10'000'000, .registerCap = 200}));
        ADIT_EVENTUALLY(rig.device().worker().tuning.phase == Phase::Tuned);
        QCOMPARE(rig.device().worker().tuning.result.best, Tuning{.blockThreads = 384});
        QCOMPARE(rig.device().worker().facts.registerCap, 200);
        QCOMPARE(rig.device().worker().facts.batch, 10'000'000);
    }

    void noiseDriftAndTinyGainsDoNotWin() {
        int falseWins = 0;
        for (u32 seed = 0; seed < 200; ++seed) {
            QRandomGenerator random(seed);
            const std::vector<Tournament::Heat> heats{{{.lanes = 1}, {.lanes = 2}, {.lanes = 3}}};
            Tournament drifting(heats, 5);
            double clock = 100;
            QCOMPARE(play(drifting, [&](const Tuning& t) { return (clock += 0.05) * (t.lanes == 2U ? 1.003 : 1); }),
                     Tuning{});
            Tournament noisy(heats, 5);
            falseWins += play(noisy, [&](const Tuning&) { return 100 + random.bounded(3.0); }) == Tuning{} ? 0 : 1;
            Tournament clear(heats, 5);
            QCOMPARE(play(clear, [&](const Tuning& t) { return (t.lanes == 3U ? 108 : 100) + random.bounded(2.0); }),
                     Tuning{.lanes = 3});
        }
        QVERIFY2(falseWins < 20, qPrintable(QString::number(falseWins)));
    }

    void aReleasedTuningFileStillOpens() {
        const std::optional<TuningResult> result = TuningCache(testing::sourcePath("tests/data/stored")).find("sample");
        QVERIFY(result);
        QCOMPARE(result->best, (Tuning{.registerCap = 64, .blockThreads = 384, .launchMs = 30}));
        QCOMPARE(result->gain, 0.02);
        QVERIFY(result->standings.at(1).best && result->standings.at(2).dropped);
    }

    void aBenchmarkSaysWhetherADifferenceIsReal() {
        testing::EngineRig rig(testing::setupWith(tunableGpus(1, 1)));
        const BenchRequest request{{Plan()}, BenchRequest::Kind::Kernel, 100ms, 3};
        Benchmark benchmark(request);
        connect(&rig.engine, &Engine::snapshotReady, [&](const Snapshot& snapshot) { benchmark.observe(snapshot); });
        rig.engine.startAll(request.practicePlans());
        ADIT_EVENTUALLY(benchmark.finished());
        BenchResult result = benchmark.results().at(0);
        const QJsonObject saved = benchReport({result});
        QVERIFY(std::abs(saved["results"][0]["hashes_per_second"].toDouble() / 1e9 - 1) < 1e-3);
        QCOMPARE(saved["results"][0]["registers"].toInt(), 72);

        for (const auto& [rates, real] : {std::pair{std::vector{1.02e9, 1.021e9, 1.022e9}, true},
                                          {{0.9e9, 1.02e9, 1.1e9}, false},
                                          {{2e9}, false}}) {
            result.rates = rates;
            QCOMPARE(compare(result, saved)->real, real);
        }
        result.algorithm = "sha256d";
        QVERIFY(!compare(result, saved));
    }
};

ADIT_TEST(ThreadedAutotuneTest)
#include "autotune_test.moc"
