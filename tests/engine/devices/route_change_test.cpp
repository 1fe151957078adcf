#include "engine/devices/lane_search.h"
#include "engine/devices/pipeline.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>

#include <cmath>

using namespace adit;

namespace {

// Lanes that hash nothing and fill a tight pool. Their stages take simulated time, which wanders.
class TimedLanes final : public LaneSearch {
public:
    static constexpr u32 kBlocks = 1 << 19;

    TimedLanes(u32 seed, double noise) : LaneSearch({kBlocks, 1000, 2000}), random_(seed), noise_(noise) {
        planFor({.layout = &layout_, .pages = 750, .lanes = 100, .worthChanging = 0.005}, {});
        add({.count = 1'000'000});
    }
    void interrupt(Interruption /*why*/) noexcept override {}
    bool adjust(const Tuning& /*tuning*/) override { return true; }
    [[nodiscard]] SearchFacts facts() const override { return routeFacts(); }

    void setSecondHalf(double nanoseconds) { truth_ = {kBlocks, 1000, nanoseconds}; }

    double rateOver(Seconds time) {
        Seconds spent{};
        double effort = 0;
        while (spent < time) {
            pipeline_.fill();
            const BatchResult batch = pipeline_.collectOldest();
            spent += batch.busy;
            effort += batch.effort;
        }
        return effort / spent.count();
    }

private:
    void launch(Slot /*slot*/, const std::vector<Stage>& /*stages*/) override {}
    Outcome await(Slot /*slot*/, const std::vector<Stage>& stages) override {
        if (random_.bounded(100) == 0) {
            slowness_ = 1 + noise_ * (2 * random_.generateDouble() - 1);
        }
        Outcome outcome{std::vector<QByteArray>(stages.size()), {}};
        for (const Stage& stage : stages) {
            outcome.times.emplace_back(truth_.secondsBetween(stage.begin, stage.end) *
                                       (stage.begin < kBlocks / 2 ? 1 : slowness_));
        }
        outcome.busy = std::ranges::max(outcome.times);
        return outcome;
    }

    argon2id::Layout layout_{kBlocks, 0};
    argon2id::StageCosts truth_{kBlocks, 1000, 2500};
    QRandomGenerator random_;
    double noise_;
    double slowness_ = 1;
    Pipeline pipeline_{*this};
};

} // namespace

class RouteChangeTest : public QObject {
    Q_OBJECT

private slots:
    void aWrongFirstGuessIsSoonCorrected() {
        TimedLanes lanes(0, 0);
        while (lanes.facts().learning) {
            lanes.rateOver(100ms);
        }
        lanes.rateOver(lanes.facts().timeToSettle());
        const double early = lanes.rateOver(3s);
        lanes.rateOver(100s);
        QVERIFY(early > 0.98 * lanes.rateOver(10s));
    }

    void noiseDoesNotKeepEmptyingThePool() {
        for (u32 seed = 0; seed < 5; ++seed) {
            TimedLanes lanes(seed, 0.08);
            lanes.rateOver(6s);
            int dips = 0;
            for (int second = 0; second < 60; ++second) {
                dips += lanes.rateOver(1s) < 0.85 * lanes.facts().expectedRate ? 1 : 0;
            }
            QVERIFY2(dips <= 2, qPrintable(QString("seed %1: %2 dips").arg(seed).arg(dips)));
        }
    }

    void aLastingChangeIsFollowed() {
        TimedLanes lanes(0, 0);
        lanes.rateOver(6s);
        lanes.setSecondHalf(4000);
        const double onOldRoute = lanes.rateOver(2s);
        lanes.rateOver(100s);
        QVERIFY(lanes.rateOver(10s) > 1.05 * onOldRoute);
    }
};

ADIT_TEST(RouteChangeTest)
#include "route_change_test.moc"
