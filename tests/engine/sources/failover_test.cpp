#include "engine/sources/failover.h"
#include "engine/sources/source_health.h"
#include "tests/support/scripted_pool.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>

namespace adit::testing {

class FailoverTest : public QObject {
    Q_OBJECT

    // Three pools, whose jobs are named "0", "1" and "2", and what a Failover makes of them.
    struct Rig {
        std::array<ScriptedStratumPool, 3> pools;
        Timeouts timeouts = pools[0].setup().timeouts;
        JobPtr job;
        std::map<u64, QList<Outcome>> outcomes; // by share
        QStringList alarms;
        QString gaveUp;
        std::unique_ptr<Failover> failover;

        void start(std::size_t poolCount) {
            std::vector<SourceSetup> setups;
            for (std::size_t i = 0; i < poolCount; ++i) {
                pools.at(i).firstJob[0] = QString::number(i);
                setups.push_back(pools.at(i).setup());
            }
            start(setups);
        }
        void start(std::vector<SourceSetup> setups) {
            for (SourceSetup& setup : setups) {
                setup.timeouts = timeouts;
            }
            failover = std::make_unique<Failover>(setups);
            connect(failover.get(), &Failover::jobChanged, [this](const JobPtr& next) { job = next; });
            connect(failover.get(), &Failover::answered, [this](u64 id, Outcome outcome) { outcomes[id] << outcome; });
            connect(failover.get(), &Failover::alarm, [this](const QString& text) { alarms << text; });
            connect(failover.get(), &Failover::gaveUp, [this](const QString& reason) { gaveUp = reason; });
            failover->start();
        }
        void awaitJob(const QString& id) const {
            waitUntil([&] { return job && job->id == id; });
        }
        void awaitFailures(u64 count) const {
            waitUntil([&] { return failover->status().failures >= count; });
        }
        u64 submit(const JobPtr& from) {
            Share share = shareOf(from, outcomes.size());
            share.id = outcomes.size() + 1;
            outcomes[share.id] = {};
            failover->submit(share);
            return share.id;
        }
        void submitAndSettle(int count) {
            for (int i = 0; i < count; ++i) {
                waitUntil([this, id = submit(job)] { return !outcomes[id].isEmpty(); });
            }
        }
        void takeDown(std::size_t pool) {
            pools.at(pool).down = true;
            pools.at(pool).drop();
        }
    };

    // As the log announces them, in whole seconds.
    static int announcedDelay(const QString& log) { return log.section("next try in ", -1).section(' ', 0, 0).toInt(); }

private slots:
    void usesBackupsInOrderAndReturnsToTheFirst() {
        Rig rig;
        rig.start(3);
        rig.awaitJob("0");
        QCOMPARE(rig.pools[1].connections, 0);
        rig.takeDown(0);
        rig.awaitJob("1");
        QCOMPARE(rig.pools[2].connections, 0);
        QVERIFY(rig.failover->status().onBackup);
        rig.takeDown(1);
        rig.awaitJob("2");
        rig.pools[0].down = false;
        rig.awaitJob("0");
        QTRY_VERIFY(!rig.pools[2].hasMiner());
        QVERIFY(!rig.failover->status().onBackup && rig.failover->status().problem.isEmpty());
    }

    void aPoolOnProbationTakesOverOnlyIfNeeded() {
        Rig rig;
        rig.timeouts.probation = 1h;
        rig.pools[0].down = true;
        rig.start(2);
        rig.awaitJob("1");
        rig.pools[0].down = false;
        rig.pools[0].request("mining.authorize");
        rig.pools[0].sync();
        QCOMPARE(rig.job->id, "1");
        rig.takeDown(1);
        rig.awaitJob("0");
    }

    void leavesAPoolWithNothingToMine() {
        Rig rig;
        rig.pools[0].answerAll("mining.authorize", {{"result", true}});
        rig.pools[1].firstJob[5] = "40100000";
        rig.pools[2].firstJob[0] = "qhash";
        rig.timeouts.reply = 500ms;
        rig.start({rig.pools[0].setup("qhash"), rig.pools[1].setup("qhash"), rig.pools[2].setup("qhash")});
        rig.awaitJob("qhash");
        QVERIFY(rig.failover->status().onBackup && !rig.failover->status().problem.isEmpty());
    }

    // Timers never fire much early, so only lower bounds are safe to assert.
    void backsOffFurtherEachTime() {
        Rig rig;
        rig.timeouts.longestRetry = 160ms;
        rig.pools[0].down = true;
        const Clock::time_point started = Clock::now();
        rig.start(1);
        rig.awaitFailures(6);
        QVERIFY(since(started) > 0.7 * (20ms + 40ms + 80ms + 160ms + 160ms));
        QVERIFY(!rig.job && rig.gaveUp.isEmpty());
        QCOMPARE(rig.failover->status().state, SourceStatus::State::Waiting);
        QVERIFY(rig.failover->status().retryIn <= 170ms);
    }

    void onlyAConnectionThatLastsResetsTheBackoff() {
        Rig rig;
        rig.timeouts.firstRetry = 200ms;
        rig.timeouts.longestRetry = 1h;
        rig.timeouts.lasting = 1s;
        ScriptedStratumPool& pool = rig.pools[0];
        const auto giveJob = pool.handlers["mining.authorize"];
        pool.handlers["mining.authorize"] = [&](const QJsonObject& request) {
            giveJob(request);
            pool.drop();
        };
        rig.start(1);
        QCOMPARE(announcedDelay(loggedDuring([&] { rig.awaitFailures(3); })), 1);
        pool.handlers["mining.authorize"] = giveJob;
        waitUntil([&] { return rig.failover->status().connectedFor > 1s; });
        pool.drop();
        const QString log = loggedDuring([&] { rig.awaitFailures(4); });
        ADIT_VERIFY_CONTAINS(log, "next try in 0 s");
    }

    void aPoolThatHangsUpOnAnOptionalRequestIsSparedIt_data() {
        QTest::addColumn<bool>("unused");
        QTest::newRow("mining.configure");
        QTest::newRow("mining.extranonce.subscribe");
    }
    void aPoolThatHangsUpOnAnOptionalRequestIsSparedIt() {
        Rig rig;
        rig.pools[0].handlers[QTest::currentDataTag()] = [&](const QJsonObject&) { rig.pools[0].drop(); };
        rig.start(1);
        rig.awaitFailures(1);
        rig.awaitJob("0");
        rig.submitAndSettle(1);
        QCOMPARE(rig.outcomes[1], QList{Outcome::Accepted});
        QCOMPARE(rig.pools[0].connections, 2);
    }

    void aPoolThatPaysNothingLosesTheHashrate_data() {
        QTest::addColumn<bool>("mute");
        QTest::newRow("mute") << true;
        QTest::newRow("rejects and hangs up") << false;
    }
    void aPoolThatPaysNothingLosesTheHashrate() {
        QFETCH(bool, mute);
        Rig rig;
        rig.timeouts.reply = 500ms;
        rig.timeouts.nextTrial = 1s;
        rig.pools[0].handlers["mining.submit"] = [&](const QJsonObject& request) {
            if (!mute) {
                rig.pools[0].reply(request, {{"result", false}});
                rig.pools[0].drop();
            }
        };
        rig.start(2);
        const auto setAside = [&] { return rig.failover->status().pools[0].state == PoolStatus::State::SetAside; };
        const QString log = loggedDuring([&] {
            for (int trial = 0; trial < 2; ++trial) {
                while (!setAside()) {
                    waitUntil([&] { return setAside() || (rig.job && rig.job->id == "0"); });
                    rig.submitAndSettle(setAside() ? 0 : 1);
                    QTest::qWait(5);
                }
                rig.awaitJob("1");
                waitUntil([&] { return !setAside(); });
            }
        });
        QCOMPARE(rig.alarms.size(), 1);
        ADIT_VERIFY_CONTAINS(log, "come first for 1 s");
        ADIT_VERIFY_CONTAINS(log, "come first for 2 s");
    }

    void oneLostReplyEndsNoConnectionButSeveralAreTrouble() {
        Rig rig;
        rig.timeouts.reply = 500ms;
        rig.start(1);
        rig.awaitJob("0");
        const auto accept = std::exchange(rig.pools[0].handlers["mining.submit"],
                                          [&](const QJsonObject&) { rig.pools[0].announce("0", false); });
        rig.submitAndSettle(1);
        QCOMPARE(rig.failover->status().trouble, "");
        rig.submitAndSettle(1);
        ADIT_VERIFY_CONTAINS(rig.failover->status().trouble, "does not answer shares");
        rig.pools[0].handlers["mining.submit"] = accept;
        rig.submitAndSettle(1);
        const SourceStatus status = rig.failover->status();
        QVERIFY(status.trouble.isEmpty() && status.pools[0].accepted == 1 && status.pools[0].unanswered == 2);
        QCOMPARE(rig.pools[0].connections, 1);
    }

    void goesOnFromTheSameNonceAfterAReconnect() {
        Rig rig;
        rig.start(1);
        rig.awaitJob("0");
        const JobPtr before = rig.job;
        rig.pools[0].drop();
        QTRY_VERIFY(rig.job && rig.job != before);
        QCOMPARE(rig.job->nonces, before->nonces);
        QCOMPARE(rig.outcomes[rig.submit(before)], QList{Outcome::Stale});
    }

    void aRedirectHoldsForOneConnection() {
        Rig rig;
        rig.start(1);
        rig.awaitJob("0");
        rig.pools[0].notice("client.reconnect", QJsonArray{"127.0.0.1", rig.pools[1].serverPort()});
        rig.awaitJob("j1");
        rig.pools[1].drop();
        rig.awaitJob("0");
        QCOMPARE(rig.pools[1].connections, 1);
    }

    void aRunOfRejectsRaisesAnAlarmAndFailsOver() {
        Rig rig;
        rig.start(2);
        rig.awaitJob("0");
        const auto answer = [&](const char* reply, int count) {
            rig.pools[0].answerAll("mining.submit", jsonOf(reply));
            rig.submitAndSettle(count);
        };
        answer("{'error':[23,'low']}", SourceHealth::kRejectRun - 1);
        answer("{'error':[21,'stale']}", 5);
        answer("{'result':true}", 1);
        answer("{'error':[23,'low']}", SourceHealth::kRejectRun - 1);
        QVERIFY(rig.alarms.isEmpty());
        rig.submitAndSettle(1);
        QCOMPARE(rig.alarms.size(), 1);
        ADIT_VERIFY_CONTAINS(rig.alarms.first(), "run of shares (low)");
        rig.awaitJob("1");
        QTest::qWait(200);
        QCOMPARE(rig.pools[0].connections, 1);
    }

    void answersEveryShareExactlyOnce() {
        Rig rig;
        QRandomGenerator random(3);
        for (ScriptedStratumPool& pool : rig.pools) {
            pool.handlers["mining.submit"] = [&](const QJsonObject& request) {
                const int roll = random.bounded(20);
                for (int replies = roll % 3; replies > 0; --replies) {
                    pool.reply(request, {{"result", roll > 3}});
                }
                if (roll == 0) {
                    pool.drop();
                }
            };
        }
        rig.timeouts.reply = rig.timeouts.nextTrial = 200ms;
        rig.start(3);
        while (rig.outcomes.size() < 1000) {
            waitUntil([&] { return rig.job != nullptr; });
            rig.submit(rig.job);
            QCoreApplication::processEvents();
        }
        for (std::size_t pool = 0; pool < rig.pools.size(); ++pool) {
            rig.takeDown(pool);
        }
        waitUntil(
            [&] { return std::ranges::none_of(rig.outcomes, [](auto& entry) { return entry.second.isEmpty(); }); });
        QVERIFY(std::ranges::all_of(rig.outcomes, [](auto& entry) { return entry.second.size() == 1; }));
        QSet<QString> sent;
        for (const ScriptedStratumPool& pool : rig.pools) {
            for (const QJsonObject& request : pool.requests("mining.submit")) {
                QVERIFY(!sent.contains(request["params"][4].toString()));
                sent << request["params"][4].toString();
            }
        }
    }

    void sitsOutABanAndGivesUpOnAHopelessLogin_data() {
        QTest::addColumn<double>("minutes");
        QTest::newRow("source banned for 15m") << 15.0;
        QTest::newRow("address quarantined") << 60.0;
        QTest::newRow("invalid address") << 0.0;
    }
    void sitsOutABanAndGivesUpOnAHopelessLogin() {
        QFETCH(double, minutes);
        Rig rig;
        rig.pools[0].answerAll("login", {{"error", QTest::currentDataTag()}});
        rig.start({quickSetup("argon2id", {rig.pools[0].url(), {"@rig"}})});
        rig.awaitFailures(1);
        QTest::qWait(200);
        QCOMPARE(rig.pools[0].connections, 1);
        QVERIFY(rig.failover->status().retryIn >= minutes * 1min);
        QCOMPARE(rig.gaveUp.isEmpty(), minutes > 0);
    }

    void logsNoPassword() {
        Rig rig;
        rig.pools[0].answerAll("mining.authorize", {{"error", "hunter2 is wrong"}});
        const QString log = loggedDuring([&] {
            rig.start({quickSetup("sha256d", {rig.pools[0].url().replace("//", "//me:hunter2@")})});
            rig.awaitFailures(1);
        });
        ADIT_VERIFY_CONTAINS(log, "*** is wrong");
        QVERIFY(!(log + rig.failover->status().name + rig.failover->status().problem).contains("hunter2"));
    }
};

ADIT_TEST(FailoverTest)

} // namespace adit::testing

#include "failover_test.moc"
