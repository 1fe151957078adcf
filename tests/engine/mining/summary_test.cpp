#include "engine/mining/summary.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>

using namespace adit;

class SummaryTest : public QObject {
    Q_OBJECT

    // One card that earns 2 coins a day at 250 W.
    static Snapshot earning() {
        Snapshot snapshot{.state = Snapshot::State::Running};
        SessionSnapshot& session = snapshot.sessions.emplace_back();
        session.profile = "Night";
        session.algorithm = &algorithmNamed("sha256d");
        session.source = {.state = SourceStatus::State::Connected, .name = "pool"};
        session.shares.outcomes[0] = 3;
        session.rates.now = 1e9;
        session.hashesPerBlock = 1e9 * 86'400;
        session.blockReward = 2;
        DeviceSnapshot& device = snapshot.devices.emplace_back();
        device.workers.emplace_back().state = device.state = DeviceState::Mining;
        device.sensors.watts = 250;
        return snapshot;
    }

private slots:
    void theHeadlineAgreesWithHealth() {
        QRandomGenerator random(3);
        QSet<QString> seen;
        for (int i = 0; i < 2000; ++i) {
            const auto rarely = [&random] { return random.bounded(5) == 0; };
            Snapshot snapshot = earning();
            snapshot.state = rarely() ? static_cast<Snapshot::State>(random.bounded(5)) : snapshot.state;
            snapshot.sessions.resize(rarely() ? 2 : 1, snapshot.session());
            SessionSnapshot& session = snapshot.sessions.back();
            session.source.state =
                rarely() ? static_cast<SourceStatus::State>(random.bounded(4)) : session.source.state;
            session.source.trouble = rarely() ? "refuses" : "";
            session.source.onBackup = rarely();
            session.source.practice = rarely();
            session.shares.outcomes = {rarely() ? 0U : 3U, rarely() ? 2U : 0U};
            DeviceSnapshot& device = snapshot.devices.back();
            device.workers[0].state = device.state =
                rarely() ? static_cast<DeviceState>(random.bounded(10)) : device.state;
            const Headline headline = headlineOf(snapshot);
            QCOMPARE(headline.level == Headline::Level::Earning || headline.level == Headline::Level::Attention,
                     snapshot.healthy());
            const bool allRefused =
                !session.source.practice && session.shares.outcomes[0] == 0 && session.shares.outcomes[1] > 0;
            QVERIFY(!allRefused || headline.level != Headline::Level::Earning);
            seen << headline.state;
        }
        for (const char* state :
             {"Earning Night", "Earning on a backup", "Shares are refused", "Practising", "Starting…"}) {
            QVERIFY2(seen.contains(state), state);
        }
    }

    void profitIsRevenueLessFeeAndPowerAndNeedsEveryPrice() {
        Snapshot snapshot = earning();
        snapshot.price = {0.5, "€"};
        QCOMPARE(describePowerAndProfit(snapshot), QStringList{"250 W for 3.00 € a day"});
        snapshot.sessions[0].coinPrice = 10;
        snapshot.sessions[0].feePercent = 5;
        QCOMPARE(describeEstimates(snapshot.session(), snapshot).join(", "),
                 "2.00 BTC a day before fees, 19.00 € a day after fees");
        QCOMPARE(describePowerAndProfit(snapshot).last(), "Estimated profit: 16.00 € a day");
        snapshot.sessions[0].source.solo = true;
        QCOMPARE(describeEstimates(snapshot.session(), snapshot).mid(1).join(", "),
                 "20.00 € a day after fees, a block every 24 h 0 min");
        snapshot.sessions.push_back(earning().session());
        QVERIFY(!snapshot.profitPerDay());
    }

    void theTimetableTellsWhenItNextAllowsMining() {
        const QDateTime friday({2027, 1, 8}, {11, 30, 5});
        QCOMPARE(Timetable::parse("mon 22-7").nextStart(friday).value_or(friday), QDateTime({2027, 1, 11}, {22, 0}));
        QVERIFY(!Timetable::parse("never").nextStart(friday));
    }
};

ADIT_TEST(SummaryTest)
#include "summary_test.moc"
