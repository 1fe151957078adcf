#include "engine/base/bytes.h"
#include "engine/pow/bitcoin/header.h"
#include "tests/support/scripted_pool.h"
#include "tests/support/testing.h"

namespace adit::testing {

// The protocol as sound pools speak it, each in its own way.
class StratumTest : public QObject {
    Q_OBJECT

    static void grantMask(ScriptedPool& pool, const QString& mask) {
        pool.answerAll("mining.configure",
                       {{"result", QJsonObject{{"version-rolling", true}, {"version-rolling.mask", mask}}}});
    }

private slots:
    void minesBlock100000() {
        ScriptedStratumPool pool;
        SourceWatch miner(pool.setup());
        const Share share = shareOf(miner.job(), ScriptedStratumPool::kWinningNonce, ScriptedStratumPool::kWinningRoll);
        QCOMPARE(toHex(share.digest), "000000000003ba27aa200b1cecaad478d2b00432346c3f1f3986da1afd33e506");
        QCOMPARE(qRound(difficultyOf(*share.job->algorithm, toUint256(share.digest))), 17583);
        QVERIFY(share.mayBeBlock());
        QCOMPARE(share.job->target, stratumTarget(1));
        QCOMPARE(miner.answerTo(share).outcome, Outcome::Accepted);
        QCOMPARE(pool.request("mining.submit").value("params"),
                 QJsonArray({"user", "j1", "0602", "4d1b2237", "10572b0f"}));
    }

    void minesARealQhashJob() {
        const QJsonValue vector = vectors("qhash.json").value("stratum_job");
        ScriptedStratumPool pool;
        pool.subscription = {QJsonValue(), vector["extranonce1"], 4};
        pool.difficulty = vector["difficulty"].toDouble();
        pool.firstJob = vector["notify_params"].toArray();
        SourceWatch miner(pool.setup("qhash"));
        const JobPtr job = miner.job();
        QCOMPARE(bytesOf(job->target), fromHex(vector["target"]));
        QCOMPARE(job->header(2), fromHex(vector["first_share"]["header"]).left(76));
        for (const QJsonValue nonce : vector["share_nonces"].toArray()) {
            const Share share = shareOf(job, nonce.toString().toUInt(nullptr, 16), 2);
            QVERIFY(toUint256(share.digest) <= job->target);
            miner.answerTo(share);
            QCOMPARE(pool.requests("mining.submit").last().value("params"),
                     QJsonArray({"user", "7acb", vector["extranonce2"], "6ae35509", nonce}));
        }
        QCOMPARE(miner.answers.size(), 14);
    }

    void greetsInTheOrderThatCkpoolDemands() {
        ScriptedStratumPool pool;
        SourceWatch miner(
            quickSetup("sha256d", {.url = pool.url(), .wallet = {.address = "COIN:addr", .worker = "rig"}}));
        const QJsonValue last = pool.request("mining.extranonce.subscribe").value("id");
        QCOMPARE(pool.request("mining.configure").value("id"), 1);
        QCOMPARE(pool.request("mining.subscribe").value("id"), 2);
        QCOMPARE(pool.request("mining.authorize").value("params"), QJsonArray({"COIN:addr.rig", "x"}));
        QCOMPARE(last, 4);
    }

    void fillsExtranonce2_data() {
        QTest::addColumn<int>("bytes");
        QTest::addColumn<u64>("roll");
        QTest::addColumn<QString>("sent");
        QTest::newRow("none") << 0 << u64{0} << "";
        QTest::newRow("one") << 1 << u64{255} << "ff";
        QTest::newRow("ckpool") << 8 << u64{0x0102} << "0000000000000102";
        QTest::newRow("twelve") << 12 << u64{1} << "000000000000000000000001";
    }
    void fillsExtranonce2() {
        QFETCH(int, bytes);
        QFETCH(u64, roll);
        QFETCH(QString, sent);
        ScriptedStratumPool pool;
        pool.subscription[2] = bytes;
        SourceWatch miner(pool.setup());
        QCOMPARE(miner.job()->nonces->space().rolls, 1ULL << 8 * std::min(bytes, 7));
        miner.answerTo(shareOf(miner.job(), 5, roll));
        QCOMPARE(pool.request("mining.submit").value("params")[2], sent);
    }

    void holdsAnEarlyJobUntilAuthorized() {
        ScriptedStratumPool pool;
        pool.handlers.erase("mining.subscribe");
        pool.handlers.erase("mining.authorize");
        SourceWatch miner(pool.setup());
        const QJsonObject subscribe = pool.request("mining.subscribe");
        pool.notice("mining.set_difficulty", QJsonArray{16384});
        pool.firstJob[5] = "1"; // public-pool does not pad it
        pool.notice("mining.notify", pool.firstJob);
        pool.reply(subscribe, {{"result", pool.subscription}});
        const QJsonObject authorize = pool.request("mining.authorize");
        pool.sync();
        QVERIFY(miner.jobs.isEmpty());
        pool.send({{"id", QString::number(authorize["id"].toInt())}, {"result", true}});
        QCOMPARE(miner.job()->target, stratumTarget(16384));
        QCOMPARE(miner.job()->header(ScriptedStratumPool::kWinningRoll), miner.job()->algorithm->knownAnswer.header);
    }

    void readsVerdicts_data() {
        QTest::addColumn<Outcome>("outcome");
        QTest::addColumn<QString>("reason");
        using enum Outcome;
        QTest::newRow("{'result':true,'error':null}") << Accepted << "";
        QTest::newRow("{'result':true,'error':[23,'low',null]}") << Rejected << "low";
        QTest::newRow("{'result':null,'error':[21,'gone',null]}") << Stale << "gone";
        QTest::newRow("{'result':false,'error':[26,'Low diff']}") << Rejected << "Low diff";
        QTest::newRow("{'error':{'code':21,'message':'old'}}") << Stale << "old";
        QTest::newRow("{'error':{'code':22,'message':'duplicate'}}") << Rejected << "duplicate";
        QTest::newRow("{'result':false,'error':'Ntime out of range'}") << Rejected << "Ntime out of range";
        QTest::newRow("{'result':false,'error':null,'reject-reason':'Stale'}") << Stale << "Stale";
        QTest::newRow("{'result':false,'error':null,'reject-reason':'Invalid JobID'}") << Stale << "Invalid JobID";
        QTest::newRow("{'result':false,'error':null,'reject-reason':'Above target'}") << Rejected << "Above target";
        QTest::newRow("{'result':false}") << Rejected << "";
    }
    void readsVerdicts() {
        ScriptedStratumPool pool;
        pool.answerAll("mining.submit", jsonOf(QTest::currentDataTag()));
        SourceWatch miner(pool.setup());
        const Answer answer = miner.answerTo(shareOf(miner.job(), 1));
        QTEST(answer.outcome, "outcome");
        QTEST(answer.reason, "reason");
    }

    void aFirstDifficultyMayFollowTheFirstJobOrComeAsATarget() {
        for (const auto& [method, value] : {std::pair<QString, QJsonValue>{"mining.set_difficulty", "1e-5"},
                                            {"mining.set_target", toHex(bytesOf(stratumTarget(1e-5)))}}) {
            ScriptedStratumPool pool;
            SourceWatch miner(pool.setup());
            miner.job()->nonces->take(1000);
            pool.notice(method, QJsonArray{value});
            QCOMPARE(miner.job(2)->target, stratumTarget(1e-5));
            QCOMPARE(miner.job(2)->nonces->take(1).value_or(NonceRun()).first, 1000);
        }
    }

    void learnsFromOneShareWhenADifficultyBinds_data() {
        QTest::addColumn<double>("next");
        QTest::addColumn<bool>("atOnce");
        QTest::newRow("higher, at once") << 1e-6 << true;
        QTest::newRow("higher, from the next job") << 1e-6 << false;
        QTest::newRow("lower, at once") << 1e-9 << true;
        QTest::newRow("lower, from the next job") << 1e-9 << false;
    }
    void learnsFromOneShareWhenADifficultyBinds() {
        QFETCH(double, next);
        QFETCH(bool, atOnce);
        ScriptedStratumPool pool;
        Uint256 binding = stratumTarget(pool.difficulty.emplace(3e-8));
        SourceWatch miner(pool.setup());
        pool.handlers["mining.submit"] = [&](const QJsonObject& request) {
            const u64 nonce = request["params"][4].toString().toUInt(nullptr, 16);
            pool.reply(request, {{"result", toUint256(shareOf(miner.job(), nonce).digest) <= binding}});
        };
        Share share = findShare(miner.job());
        miner.answerTo(share);
        pool.notice("mining.set_difficulty", QJsonArray{next});
        binding = atOnce ? stratumTarget(next) : binding;
        pool.sync();
        for (int round = 0; round < 4; ++round) {
            for (int burst = 0; burst < 5; ++burst) {
                miner.submit(share = findShare(miner.jobs.last(), true, share.nonce + 1));
            }
            QTRY_COMPARE(miner.answers.size(), 6 + 5 * round);
        }
        QVERIFY(std::ranges::count(miner.answers, Outcome::Rejected, &Answer::outcome) <= 1);
        QCOMPARE(miner.jobs.last()->target, binding);
    }

    void takesLooseTypesAndGivesAnIdBackAsItCame() {
        ScriptedStratumPool pool;
        pool.subscription[2] = "2";
        pool.firstJob[0] = 17;
        pool.firstJob[7] = 0x4d1b2237;
        pool.firstJob.removeLast();
        pool.answerAll("mining.submit", jsonOf("{'result':'true','error':false}"));
        SourceWatch miner(pool.setup());
        QCOMPARE(miner.answerTo(shareOf(miner.job(), 1)).outcome, Outcome::Accepted);
        QCOMPARE(pool.request("mining.submit").value("params"),
                 QJsonArray({"user", 17, "0000", "4d1b2237", "00000001"}));
    }

    void appliesAnExtranonceFromTheNextJob() {
        ScriptedStratumPool pool;
        SourceWatch miner(pool.setup());
        const JobPtr before = miner.job();
        pool.notice("mining.set_extranonce", QJsonArray{"1b0206", 1});
        pool.notice("mining.notify", pool.firstJob);
        QCOMPARE(miner.job(2)->header(0x02), before->header(ScriptedStratumPool::kWinningRoll));
        QCOMPARE(miner.job(2)->nonces->space().rolls, 256);
    }

    void onlyACleanJobOrTheEndKillsOlderJobs() {
        ScriptedStratumPool pool;
        SourceWatch miner(pool.setup());
        miner.job();
        pool.announce("j2", false);
        QVERIFY(!miner.job(2)->expired() && !miner.job(1)->expired());
        pool.announce("j3", true);
        QVERIFY(!miner.job(3)->expired() && miner.job(2)->expired() && miner.job(1)->expired());
        pool.drop();
        QVERIFY(!miner.ending().hopeless);
        QVERIFY(miner.job(3)->expired());
    }

    void rollsVersionsWhereGranted() {
        ScriptedStratumPool pool;
        grantMask(pool, "00ffe000");
        SourceWatch miner(pool.setup());
        QCOMPARE(miner.job()->versionMask, 0x00ffe000);
        QCOMPARE(pool.request("mining.configure").value("params")[1]["version-rolling.mask"].toString(), "1fffe000");
        Share share = shareOf(miner.job(), 1);
        share.header = bitcoin::withVersion(share.header, 0x00006001);
        miner.answerTo(share);
        QCOMPARE(pool.request("mining.submit").value("params")[5], "00006000");

        pool.notice("mining.set_version_mask", QJsonArray{"1e000000"});
        QCOMPARE(miner.job(2)->versionMask, 0x1e000000);
        QVERIFY(miner.job(1)->expired());
    }

    void minesWithoutRollingWhereItIsNotGranted_data() {
        QTest::addColumn<bool>("unused");
        for (const char* reply : {"{'result':{}}", "{'result':{'version-rolling':false}}", "{'error':[20,'no']}",
                                  "{'result':{'version-rolling':true}}"}) {
            QTest::newRow(reply);
        }
    }
    void minesWithoutRollingWhereItIsNotGranted() {
        ScriptedStratumPool pool;
        pool.answerAll("mining.configure", jsonOf(QTest::currentDataTag()));
        pool.answerAll("mining.extranonce.subscribe", {{"error", "unknown"}});
        SourceWatch miner(pool.setup());
        QCOMPARE(miner.answerTo(shareOf(miner.job(), 1)).outcome, Outcome::Accepted);
        QCOMPARE(pool.request("mining.submit").value("params").toArray().size(), 5);
    }

    void refusesOtherQubitcoinTasksAndGoesOnAfterThem() {
        ScriptedStratumPool pool;
        pool.firstJob[5] = "40100000";
        SourceWatch miner(pool.setup("qhash"));
        QTRY_COMPARE(miner.stalls.size(), 1);
        ADIT_VERIFY_CONTAINS(miner.stalls.first(), "task 1");
        pool.firstJob[5] = "40000000";
        pool.announce("qhash", true);
        QCOMPARE(miner.job()->id, "qhash");
    }

    void answersThePoolsRequests() {
        ScriptedStratumPool pool;
        SourceWatch miner(pool.setup());
        miner.job();
        pool.send(jsonOf("{'id':null,'method':'mining.novelty'}"));
        pool.send(jsonOf("{'id':1,'method':'client.get_version'}")); // the id of a request that is still open
        pool.send(jsonOf("{'id':'p','method':'mining.ping'}"));
        pool.send(jsonOf("{'id':0,'method':'client.get_stats'}"));
        QCOMPARE(pool.request("", 1), jsonOf("{'id':1,'result':'adit/" ADIT_VERSION "','error':null}"));
        QCOMPARE(pool.request("", 2), jsonOf("{'id':'p','result':'pong','error':null}"));
        QCOMPARE(pool.request("", 3), jsonOf("{'id':0,'result':null,'error':[20,'unknown method',null]}"));
    }

    void followsRedirectsOnItsOwnHost_data() {
        QTest::addColumn<int>("port");
        QTest::addColumn<double>("wait");
        QTest::newRow("{}") << 0 << 0.0;
        QTest::newRow("{'params':['127.0.0.1',4444,7]}") << 4444 << 7.0;
        QTest::newRow("{'params':['','4444']}") << 4444 << 0.0;
        QTest::newRow("{'params':[null,70000,999999]}") << 0 << 300.0;
        QTest::newRow("{'params':[null,-1,-1]}") << 0 << 0.0;
    }
    void followsRedirectsOnItsOwnHost() {
        ScriptedStratumPool pool;
        SourceWatch miner(pool.setup());
        miner.job();
        pool.send(merged(jsonOf(QTest::currentDataTag()), {{"method", "client.reconnect"}}));
        QTEST(static_cast<int>(miner.ending().nextPort), "port");
        QTEST(miner.ending().leastDelay.count(), "wait");
    }

    void onlyLogsMessagesAndRedirectsElsewhere() {
        ScriptedStratumPool pool;
        SourceWatch miner(pool.setup());
        miner.job();
        const QString log = loggedDuring([&] {
            pool.notice("client.reconnect", QJsonArray{"thief.invalid", 3333});
            pool.notice("client.show_message", QJsonArray{"fees\x1b[2J\r\nrise"});
            pool.sync();
        });
        QVERIFY(!miner.ended);
        ADIT_VERIFY_CONTAINS(log, "another host, thief.invalid");
        ADIT_VERIFY_CONTAINS(log, "fees [2J rise");
    }

    void reportsRefusals() {
        ScriptedStratumPool pool;
        pool.answerAll("mining.authorize", {{"result", false}});
        QCOMPARE(SourceWatch(pool.setup()).ending().reason, "The pool refused the login.");
        pool.answerAll("mining.subscribe", jsonOf("{'error':[20,'full']}"));
        QCOMPARE(SourceWatch(pool.setup()).ending().reason, "The pool refused to subscribe: full");
    }

    void aProbeReportsOnceAndHangsUp() {
        ScriptedStratumPool pool;
        QObject context;
        QStringList reports;
        const auto note = [&](bool works, const QString& detail) { reports << (works ? detail : "fails"); };
        probeSource(pool.setup(), &context, note);
        QTRY_VERIFY(!reports.isEmpty() && !pool.hasMiner());
        pool.down = true;
        probeSource(pool.setup(), &context, note);
        QTRY_COMPARE(reports, QStringList({"It gives sha256d work, at difficulty 1", "fails"}));
    }
};

ADIT_TEST(StratumTest)

} // namespace adit::testing

#include "stratum_test.moc"
