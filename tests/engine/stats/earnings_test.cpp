#include "engine/base/text.h"
#include "engine/sources/rewards.h"
#include "tests/support/engine_rig.h"
#include "tests/support/scripted_pool.h"
#include "tests/support/testing.h"

using namespace adit;

class EarningsTest : public QObject {
    Q_OBJECT

private slots:
    void aRealQubitcoinJobTellsWhatARateEarns() {
        testing::PayingPool pool;
        const testing::StandIn driver;
        testing::EngineRig rig(testing::setupWith(driver.gpus()));
        Plan plan = testing::practicePlan("qhash");
        plan.profile.pools = {{.url = pool.url(), .wallet = {"ann"}}};
        rig.engine.start(plan);
        ADIT_EVENTUALLY(rig.accepted() > 0);
        const SessionSnapshot session = rig.snapshot.session();
        QCOMPARE(formatCoins(session.coinsPerDay(1e9).value_or(0), "QTC"), "0.787 QTC");
        QCOMPARE(session.shares.earnedCoins / 50, session.shares.creditedHashes / session.hashesPerBlock.value_or(1));

        rig.engine.start(testing::practicePlan("qhash", "d=1e-6"));
        ADIT_EVENTUALLY(rig.snapshot.session().source.practice && rig.accepted() > 0);
        QVERIFY(!rig.snapshot.session().coinsPerDay(1e9) && rig.snapshot.session().shares.earnedCoins == 0);
    }

    void blocknetsRewardDecaysToItsTail() {
        QCOMPARE(blocknet::rewardAt(8639), 723.25093035);
        QCOMPARE(qRound(blocknet::rewardAt(16ULL * 8640)), 267);
        QCOMPARE(blocknet::rewardAt(48ULL * 8640), 2);
    }
};

ADIT_TEST(EarningsTest)
#include "earnings_test.moc"
