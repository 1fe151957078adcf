#include "engine/base/bytes.h"
#include "engine/pow/blake2b/faraday.h"
#include "tests/support/scripted_pool.h"
#include "tests/support/testing.h"

#include <QRegularExpression>

#include <set>

namespace adit::testing {

constexpr qint64 kRangeStart = 7312450981266000000;

// Holds the miner to the protocol's forms, ranges and single use of a nonce. It does not hash.
class StrictBlocknetPool : public ScriptedPool {
public:
    StrictBlocknetPool() {
        handlers["login"] = [this](const QJsonObject& request) {
            const QJsonValue params = request["params"];
            if (!params["address"].isString() || !params["worker"].isString() ||
                params["protocol_version"] != QJsonValue(2) ||
                !params["capabilities"].toArray().contains("submit_claimed_hash")) {
                reply(request, {{"error", "invalid login params"}});
                return;
            }
            reply(request, {{"status", "ok"}, {"result", welcome}});
            notice("job", makeJob());
        };
        handlers["submit"] = [this](const QJsonObject& request) {
            const QString error = objections.isEmpty() ? judge(request["params"]) : objections.takeFirst();
            reply(request, error.isEmpty() ? jsonOf("{'status':'ok','result':{'accepted':true,'status':'provisional'}}")
                                           : QJsonObject{{"error", error}});
        };
    }

    [[nodiscard]] SourceSetup setup(Pool login = {.wallet = {"@rig"}}) const {
        login.url = url();
        return quickSetup("argon2id", login);
    }

    QJsonObject makeJob(qint64 height = 89001, char transactions = 'a', qint64 firstNonce = kRangeStart) {
        const QString id = QString::number(jobs_.size());
        const QByteArray header = littleEndian(1U) + littleEndian(height) + QByteArray(32, 'p') +
                                  QByteArray(height < 103'680 ? 48 : 112, transactions);
        return jobs_[id] = {{"job_id", id},     {"header_base", toHex(header)}, {"target", "3f" + QString(62, 'f')},
                            {"height", height}, {"nonce_start", firstNonce},    {"nonce_end", firstNonce + 999'999}};
    }

    QJsonObject welcome = jsonOf("{'capabilities':['submit_claimed_hash','nonce_refill_v1'],"
                                 "'required_capabilities':['submit_claimed_hash']}");
    QStringList objections; // to the next submits, whatever they hold

private:
    QString judge(const QJsonValue& params) {
        const QJsonObject job = jobs_.value(params["job_id"].toString());
        const qint64 nonce = params["nonce"].toInteger(-1);
        const QString identity = job["header_base"].toString() + QString::number(nonce);
        if (!params["claimed_hash"].toString().contains(QRegularExpression("^[0-9a-f]{64}$"))) {
            return "claimed hash required";
        }
        if (nonce < job["nonce_start"].toInteger() || nonce > job["nonce_end"].toInteger()) {
            return "nonce out of assigned range";
        }
        return seen_.insert(identity).second ? "" : "duplicate share";
    }

    QMap<QString, QJsonObject> jobs_;
    std::set<QString> seen_;
};

class BlocknetPoolTest : public QObject {
    Q_OBJECT

    const QJsonArray addresses_ = vectors("addresses-blocknet.json").value("valid").toArray();
    const QString wallet_ = addresses_.first()["address"].toString();

private slots:
    void keepsSixtyThreeBitNoncesExact() {
        StrictBlocknetPool pool;
        SourceWatch miner(pool.setup({.wallet = {wallet_ + ".den"}}));
        QCOMPARE(miner.job()->nonces->space(), (NonceSpace{kRangeStart, 1'000'000}));
        const QJsonValue login = pool.request("login").value("params");
        QVERIFY(login["address"] == wallet_ && login["worker"] == QJsonValue("den"));
        QCOMPARE(miner.answerTo(shareOf(miner.job(), kRangeStart + 9)).outcome, Outcome::Accepted);
        QVERIFY(pool.heard.contains("\"nonce\":7312450981266000009}"));

        constexpr qint64 kLast = std::numeric_limits<qint64>::max();
        pool.notice("job", pool.makeJob(89001, 'a', kLast - 999'999));
        QCOMPARE(miner.answerTo(shareOf(miner.job(2), kLast)).outcome, Outcome::Accepted);
        QVERIFY(pool.heard.contains("\"nonce\":9223372036854775807}"));
        QCOMPARE(miner.answerTo(shareOf(miner.job(2), kLast)).reason, "duplicate share");
    }

    void refusesUnusableJobs_data() {
        QTest::addColumn<QString>("field");
        QTest::newRow("{'nonce_end':5}") << "nonce_start";
        QTest::newRow("{'nonce_end':9223372036854775808}") << "nonce_end";
        QTest::newRow("{'nonce_start':-1}") << "nonce_start";
        QTest::newRow("{'header_base':'00'}") << "header_base";
        QTest::newRow("{'target':'ff'}") << "target";
        QTest::newRow("{'algo':'novelty'}") << "novelty";
    }
    void refusesUnusableJobs() {
        QFETCH(QString, field);
        StrictBlocknetPool pool;
        SourceWatch miner(pool.setup());
        miner.job();
        pool.notice("job", merged(pool.makeJob(), jsonOf(QTest::currentDataTag())));
        ADIT_VERIFY_CONTAINS(miner.ending().reason, field);
    }

    void holdsAJobThatOvertakesTheLogin() {
        StrictBlocknetPool pool;
        pool.handlers.erase("login");
        SourceWatch miner(pool.setup());
        const QJsonObject login = pool.request("login");
        pool.notice("job", pool.makeJob());
        pool.reply(login, {{"status", "ok"}});
        QCOMPARE(miner.job()->id, "0");
    }

    void asksForMoreNoncesWhenLow() {
        StrictBlocknetPool pool;
        SourceWatch miner(pool.setup());
        miner.job()->nonces->take(950'000);
        pool.reply(pool.request("refill", 1), {{"error", "refill rate limited"}});
        QCOMPARE(pool.request("refill", 2).value("params"), jsonOf("{'job_id':'0'}"));
        pool.reply(pool.request("refill", 2), {{"status", "ok"}, {"result", pool.makeJob(89001, 'a', 0)}});
        QCOMPARE(miner.job(2)->nonces->space().first, 0);

        miner.job(2)->nonces->take(1'000'000);
        const QJsonObject overtaken = pool.request("refill", 3);
        pool.notice("job", pool.makeJob(89002));
        pool.reply(overtaken, {{"status", "ok"}, {"result", pool.makeJob(89001, 'a', 1'000'000)}});
        QCOMPARE(miner.answerTo(shareOf(miner.job(3), kRangeStart)).outcome, Outcome::Accepted);
        QCOMPARE(miner.jobs.size(), 3);
    }

    void saysWhyItIdlesWhenRefillsCannotHelp() {
        StrictBlocknetPool pool;
        pool.answerAll("refill", {{"error", "refill limit reached"}});
        SourceSetup setup = pool.setup();
        setup.timeouts.outOfNonces = 500ms;
        setup.expectedRate = 70;
        SourceWatch miner(setup);
        miner.job()->nonces->take(1'000'000);
        QTRY_COMPARE(miner.stalls.size(), 1);
        ADIT_VERIFY_CONTAINS(miner.stalls.first(), "refill limit reached");
        QCOMPARE(pool.requests("refill").size(), 1);
        QCOMPARE(pool.request("login").value("params")["difficulty_hint"].toInt(), 2100);
    }

    void choosesTheAlgorithmByTheBestEvidence_data() {
        QTest::addColumn<QString>("forced");
        QTest::addColumn<QString>("said");
        QTest::addColumn<int>("headerBytes");
        QTest::addColumn<int>("height");
        QTest::addColumn<QString>("chosen");
        QTest::newRow("the user") << "argon2id"
                                  << "blake2b" << 156 << 103'680 << "argon2id";
        QTest::newRow("the pool") << ""
                                  << "Argon2id" << 156 << 103'680 << "argon2id";
        QTest::newRow("the header") << ""
                                    << "" << 156 << 500 << "blake2b";
        QTest::newRow("the height") << ""
                                    << "" << 92 << 103'680 << "blake2b";
        QTest::newRow("nothing") << ""
                                 << "" << 92 << 103'679 << "argon2id";
    }
    void choosesTheAlgorithmByTheBestEvidence() {
        QFETCH(QString, forced);
        QFETCH(QString, said);
        QFETCH(int, headerBytes);
        QFETCH(int, height);
        StrictBlocknetPool pool;
        SourceSetup setup = pool.setup();
        setup.forcedPow = forced.isEmpty() ? nullptr : &algorithmNamed(forced);
        SourceWatch miner(setup);
        miner.job();
        pool.notice("job",
                    merged(pool.makeJob(height), {{"algo", said}, {"header_base", QString(2LL * headerBytes, '1')}}));
        QTEST(miner.job(2)->algorithm->name, "chosen");
    }

    void aForkThatIsLateCostsOneShareAndNoBan() {
        StrictBlocknetPool pool;
        pool.objections = QStringList(9, "invalid share proof");
        SourceWatch miner(pool.setup());
        miner.job();
        pool.notice("job", merged(pool.makeJob(103'680), {{"header_base", QString(2LL * 92, '1')}}));
        for (int i = 0; i < 5; ++i) {
            miner.submit(shareOf(miner.job(2), kRangeStart + i));
        }
        QCOMPARE(miner.job(3)->algorithm->name, "argon2id");
        QTRY_COMPARE(miner.answers.size(), 5);
        QCOMPARE(pool.requests("submit").size(), 1);
        ADIT_VERIFY_CONTAINS(miner.alarms.join(' '), "goes back to Argon2id");
        miner.submit(shareOf(miner.job(3), kRangeStart + 9));
        QVERIFY(miner.ending().hopeless);
    }

    void keepsAliveAndAsksForNothingThatWasNotOffered() {
        StrictBlocknetPool pool;
        pool.welcome.remove("capabilities");
        SourceWatch miner(pool.setup());
        miner.job()->nonces->take(1'000'000);
        QTRY_VERIFY_WITH_TIMEOUT(pool.heard.endsWith(QByteArray(20, '\n')), 20'000);
        QVERIFY(pool.requests("refill").isEmpty());
    }

    void letsReplacedJobsLiveAsLongAsThePoolDoes() {
        std::array<StrictBlocknetPool, 3> pools;
        SourceWatch newTransactions(pools[0].setup());
        SourceWatch rebound(pools[1].setup());
        SourceWatch newBlock(pools[2].setup());
        waitUntil([&] { return newTransactions.jobs.size() + rebound.jobs.size() + newBlock.jobs.size() == 3; });
        pools[0].notice("job", pools[0].makeJob(89001, 'b'));
        QVERIFY(newTransactions.job(2)->nonces != newTransactions.job(1)->nonces);
        pools[1].notice("job", merged(pools[1].makeJob(), {{"target", "1f" + QString(62, 'f')}}));
        QCOMPARE(rebound.job(2)->nonces, rebound.job(1)->nonces);
        const Clock::time_point replaced = Clock::now();
        pools[2].notice("job", pools[2].makeJob(89002));
        newBlock.job(2);
        QCOMPARE(newBlock.answerTo(shareOf(newBlock.job(1), kRangeStart)).outcome, Outcome::Accepted);
        QCOMPARE(pools[2].request("submit").value("params")["job_id"].toString(), "0");

        waitUntil([&] { return newBlock.job(1)->expired(); });
        QVERIFY(since(replaced) >= 8s);
        QVERIFY(rebound.job(1)->expired() && !newTransactions.job(1)->expired() && !newBlock.job(2)->expired());
    }

    void resendsOnlyWhereAsked_data() {
        QTest::addColumn<Outcome>("outcome");
        for (const char* error :
             {"server busy, retry", "rate limited, retry in 1s", "candidate claim busy, retry",
              "candidate claim rate limited, retry", "validation timeout", "hash computation failed"}) {
            QTest::newRow(error) << Outcome::Accepted;
        }
        for (const char* error : {"duplicate share", "low difficulty share", "invalid share proof",
                                  "job not assigned to this miner", "invalid submit params"}) {
            QTest::newRow(error) << Outcome::Rejected;
        }
        QTest::newRow("stale job") << Outcome::Stale;
        QTest::newRow("node: block rejected as stale") << Outcome::Stale;
    }
    void resendsOnlyWhereAsked() {
        QFETCH(Outcome, outcome);
        StrictBlocknetPool pool;
        pool.objections = {QTest::currentDataTag()};
        SourceWatch miner(pool.setup());
        QCOMPARE(miner.answerTo(shareOf(miner.job(), kRangeStart)).outcome, outcome);
        QCOMPARE(pool.requests("submit").size(), outcome == Outcome::Accepted ? 2 : 1);
        QCOMPARE(pool.requests("submit").last().value("params"), pool.request("submit").value("params"));
    }

    void stopsResendingInTheEnd() {
        StrictBlocknetPool pool;
        pool.objections = QStringList(100, "server busy, retry");
        SourceWatch miner(pool.setup());
        QCOMPARE(miner.answerTo(shareOf(miner.job(), kRangeStart)).outcome, Outcome::Unanswered);
        QCOMPARE(pool.requests("submit").size(), 7);
    }

    void staysAwayWhenTold_data() {
        QTest::addColumn<double>("seconds");
        QTest::newRow("{'id':0,'error':'source banned'}") << 16 * 60.0;
        QTest::newRow("{'id':2,'error':'address quarantined'}") << 61 * 60.0;
        QTest::newRow("{'method':'notification','params':{'kind':'connection_limit','retry_after_ms':21000}}") << 21.0;
    }
    void staysAwayWhenTold() {
        StrictBlocknetPool pool;
        pool.handlers.erase("submit");
        SourceWatch miner(pool.setup());
        miner.submit(shareOf(miner.job(), kRangeStart));
        pool.request("submit");
        pool.send(jsonOf(QTest::currentDataTag()));
        pool.drop();
        QTEST(miner.ending().leastDelay.count(), "seconds");
    }

    void countsOnlyItsOwnBlocks() {
        StrictBlocknetPool pool;
        SourceWatch miner(pool.setup());
        miner.job();
        for (const char* kind : {"pool_block_solved", "novelty", "miner_block_found"}) {
            pool.notice("notification", QJsonObject{{"kind", kind}, {"message", kind}});
        }
        QTRY_COMPARE(miner.blocks, QStringList{"miner_block_found"});
    }

    void stopsAtAnUnknownRequiredCapability() {
        StrictBlocknetPool pool;
        pool.welcome["required_capabilities"] = QJsonArray{"novelty_v9"};
        SourceWatch miner(pool.setup());
        ADIT_VERIFY_CONTAINS(miner.ending().reason, "novelty_v9");
        QVERIFY(miner.ending().hopeless && miner.jobs.isEmpty());
    }

    void minesToAMemoOnlyOnceItIsConfirmed() {
        // From Python's hashlib.
        const QString account = "memo:c449e6a149aadd92ec922821b179b5644b713fcdf41060963a478a7bc402c87c";
        StrictBlocknetPool pool;
        const SourceSetup setup = pool.setup({.wallet = {wallet_, "né 42"}});
        const auto refused = [&](const QJsonArray& capabilities, const QString& paid) {
            pool.welcome = {{"capabilities", capabilities}, {"payout_account", paid}};
            SourceWatch miner(setup);
            waitUntil([&] { return miner.ended || !miner.jobs.isEmpty(); });
            return miner.jobs.isEmpty() && miner.ending().hopeless;
        };
        QVERIFY(refused({}, account));
        QVERIFY(refused({"payout_memo_v1"}, wallet_));
        QVERIFY(!refused({"payout_memo_v1"}, account));
        const QJsonValue login = pool.request("login").value("params");
        QCOMPARE(login["payout_memo"].toString(), "né 42");
        QVERIFY(login["capabilities"].toArray().contains("payout_memo_v1"));
    }

    void switchesAtTheFaradayHeight_data() {
        QTest::addColumn<QString>("address");
        QTest::newRow("main") << wallet_;
        QTest::newRow("test") << addresses_.last()["address"].toString();
    }
    void switchesAtTheFaradayHeight() {
        QFETCH(QString, address);
        StrictBlocknetPool pool;
        SourceWatch miner(pool.setup({.wallet = {address}}));
        QVERIFY(pool.request("login").value("params")["capabilities"].toArray().contains("pow_blake2b_v1"));
        pool.notice("job", pool.makeJob(103'679));
        pool.notice("job", pool.makeJob(103'680));
        QCOMPARE(miner.job(2)->algorithm->name, "argon2id");
        QCOMPARE(miner.job(3)->algorithm,
                 &faraday::algorithm(address == wallet_ ? BlocknetNetwork::Main : BlocknetNetwork::Test));
        const Share share = findShare(miner.job(3));
        QCOMPARE(miner.answerTo(share).outcome, Outcome::Accepted);
        QCOMPARE(fromHex(pool.request("submit").value("params")["claimed_hash"]), share.digest.first(32));
    }
};

ADIT_TEST(BlocknetPoolTest)

} // namespace adit::testing

#include "blocknet_pool_test.moc"
