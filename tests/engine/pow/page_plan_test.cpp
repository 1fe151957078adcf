#include "engine/pow/argon2id/page_plan.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>

#include <bit>
#include <set>

using namespace adit;
using namespace adit::argon2id;

class PagePlanTest : public QObject {
    Q_OBJECT

    const Layout layout_{1 << 17, Placement::kMaxSteps};
    const u32 lanePages_ = layout_.pagesUpTo(layout_.blocks());

    Route randomRoute(QRandomGenerator& random, u32 pages) const {
        const u32 stages = random.bounded(1U, 40U);
        return fastestRoute(layout_, StageCosts(layout_.blocks()).skewed(0.1 + random.bounded(5.0)),
                            {pages, random.bounded(1U, 60U), stages, stages + random.bounded(4U)});
    }

    // Checks one launch against the one before it.
    void follow(const std::vector<PagePlan::Step>& steps, std::map<u32, PagePlan::Step>& running, u32 poolPages) const {
        QCOMPARE(steps.size(), running.size());
        std::set<u16> owned;
        for (const PagePlan::Step& step : steps) {
            const PagePlan::Step& before = running.at(step.lane);
            QCOMPARE(step.begin, before.end);
            QVERIFY(step.end > step.begin && step.end % kStageGrain == 0);
            QCOMPARE(step.pages.size(), layout_.pagesUpTo(step.end));
            QVERIFY(std::equal(before.pages.begin(), before.pages.end(), step.pages.begin()));
            QVERIFY(std::ranges::all_of(step.pages,
                                        [&](u16 page) { return page < poolPages && owned.insert(page).second; }));
            running[step.lane] = step;
        }
        std::erase_if(running, [this](const auto& entry) { return entry.second.end == layout_.blocks(); });
    }

private slots:
    void noPageHasTwoOwnersNoneLeaksAndNoLaneStarves() {
        for (u32 seed = 0; seed < 100; ++seed) {
            QRandomGenerator random(seed);
            const u32 poolPages = lanePages_ + random.bounded(seed % 3 == 0 ? 5 : 20 * lanePages_);
            PagePlan plan(poolPages, randomRoute(random, poolPages));
            std::map<u32, PagePlan::Step> running;
            for (int launch = 0; launch < 200; ++launch) {
                if (random.bounded(40) == 0) {
                    plan.setRoute(randomRoute(random, poolPages));
                }
                const u32 cancelOneIn = random.bounded(50) == 0 ? 1 : 200;
                std::erase_if(running, [&](const auto& entry) {
                    return random.bounded(cancelOneIn) == 0 && (plan.cancel(entry.first), true);
                });
                const bool hasWork = launch < 150 && random.bounded(10) != 0;
                while (const std::optional<u32> lane = hasWork ? plan.start() : std::nullopt) {
                    QVERIFY(running.try_emplace(*lane).second);
                }
                QVERIFY(!hasWork || !running.empty());
                follow(plan.advance(), running, poolPages);
                QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString::number(seed)));
            }
            QVERIFY(running.empty());
            QCOMPARE(plan.freePages(), poolPages);
        }
    }

    void anUndisturbedPlanKeepsItsRoutesPace() {
        for (u32 seed = 0; seed < 50; ++seed) {
            QRandomGenerator random(seed);
            const u32 poolPages = lanePages_ + random.bounded(20 * lanePages_);
            PagePlan plan(poolPages, randomRoute(random, poolPages));
            u32 started = 0;
            for (u32 launch = 0; launch < 60 * plan.route().spacing; ++launch) {
                for (; plan.start(); ++started) {
                }
                plan.advance();
            }
            QCOMPARE(started, 60 * plan.route().starts);
        }
    }

    void staggeringAndLeavingOutFitFarMoreLanes() {
        const Layout full(kMaxBlocks, Placement::kMaxSteps);
        QVERIFY(full.slotsUpTo(kMaxBlocks / 2) < 0.455 * kMaxBlocks / 2);
        const RouteLimits limits{39 * kMaxPagesPerLane, 256, 60, 120};
        const StageCosts costs(kMaxBlocks);
        // A quicker first half means fewer of the lanes that hold little, so this bound is for a fixed ratio.
        QVERIFY(fastestRoute(full, costs.skewed(2 / costs.ratio()), limits).lanes() > 2.5 * 39);
        QVERIFY(fastestRoute(full, costs, limits).lanes() > 2.2 * 39);
    }

    void everyBlockCanBeRebuiltFromStoredOnes() {
        // Like Argon2's compression, this depends on the XOR of its inputs alone.
        const auto compress = [](u64 x, u64 y) { return std::rotl((x ^ y) * 0x9e3779b97f4a7c15, 31); };
        std::vector<u64> blocks{1, 2};
        std::vector<u64> stored = blocks;
        for (u32 index = 2; index < layout_.placements().size(); ++index) {
            blocks.push_back(compress(blocks.back(), blocks.at(layout_.references()[index])));
            const Placement& placement = layout_.placements()[index];
            QVERIFY(placement.steps() <= Placement::kMaxSteps);
            if (placement.steps() == 0) {
                stored.push_back(blocks.back());
            }
            QCOMPARE(layout_.slotsUpTo(index + 1), stored.size());
            u64 rebuilt = stored.at(placement.base());
            rebuilt = placement.steps() == 2 ? compress(rebuilt, stored.at(placement.firstStep())) : rebuilt;
            rebuilt = placement.steps() != 0 ? compress(rebuilt, stored.at(placement.lastStep())) : rebuilt;
            QCOMPARE(rebuilt, blocks.back());
        }
    }

    void stagesLearnToTakeEqualTime() {
        const auto seconds = [](u32 begin, u32 end) {
            const auto upTo = [](u32 block) {
                return 2e-7 * std::min(block, 1U << 20) + 1.3e-6 * (std::max(block, 1U << 20) - (1U << 20));
            };
            return upTo(end) - upTo(begin);
        };
        StageCosts costs(kMaxBlocks);
        double slowest = 0;
        for (int lap = 0; lap < 100; ++lap) {
            u32 begin = 0;
            slowest = 0;
            for (const u32 end : costs.divide(80)) {
                costs.observe(begin, end, seconds(begin, end));
                slowest = std::max(slowest, seconds(std::exchange(begin, end), end));
            }
        }
        QVERIFY2(slowest < 1.03 * seconds(0, kMaxBlocks) / 80,
                 qPrintable(QString::number(slowest * 80 / seconds(0, kMaxBlocks))));
        QVERIFY(std::abs(costs.ratio() / 6.5 - 1) < 0.03);
    }
};

ADIT_TEST(PagePlanTest)
#include "page_plan_test.moc"
