#include "engine/sources/line_source.h"
#include "engine/sources/stratum/messages.h"
#include "tests/support/scripted_pool.h"
#include "tests/support/testing.h"

#include <QJsonDocument>

namespace adit::testing {

// Pools that garble, flood, stall or repeat secrets.
class BadPoolTest : public QObject {
    Q_OBJECT

    static QByteArray notifyWith(qsizetype field, const QJsonValue& value) {
        QJsonArray job = ScriptedStratumPool().firstJob;
        job[field] = value;
        return QJsonDocument(QJsonObject{{"method", "mining.notify"}, {"params", job}}).toJson(QJsonDocument::Compact);
    }
    static QJsonArray branches(qsizetype count) { return QJsonArray::fromStringList({count, QString(64, 'a')}); }

private slots:
    void takesLinesSplitAnywhereOrMerged() {
        ScriptedStratumPool pool;
        SourceWatch miner(pool.setup());
        miner.job();
        for (const char byte : notifyWith(0, "split é") + "\r\n") {
            pool.sendRaw({1, byte});
            QCoreApplication::processEvents();
        }
        pool.sendRaw("\n \n" + notifyWith(0, "a") + '\n' + notifyWith(0, "b") + '\n');
        QCOMPARE(miner.job(2)->id, "split é");
        QCOMPARE(miner.job(4)->id, "b");
    }

    void matchesRepliesInAnyOrderAndOnlyOnce() {
        ScriptedStratumPool pool;
        pool.handlers.erase("mining.submit");
        SourceWatch miner(pool.setup());
        const u64 first = miner.submit(shareOf(miner.job(), 1));
        const u64 second = miner.submit(shareOf(miner.job(), 2));
        pool.reply(pool.request("mining.submit", 2), {{"result", false}});
        pool.reply(pool.request("mining.submit", 2), {{"result", true}});
        pool.send({{"id", 999}, {"result", true}});
        pool.reply(pool.request("mining.submit", 1), {{"result", true}});
        pool.sync();
        QCOMPARE(miner.answers.size(), 2);
        QVERIFY(miner.answers[0].shareId == second && miner.answers[0].outcome == Outcome::Rejected);
        QVERIFY(miner.answers[1].shareId == first && miner.answers[1].outcome == Outcome::Accepted);
    }

    void skipsWhatIsNoMessageAndSaysSoOnce() {
        ScriptedStratumPool pool;
        SourceWatch miner(pool.setup());
        miner.job();
        const QString log = loggedDuring([&] {
            for (const QByteArray& line :
                 {QByteArray("{ note: unquoted }"), QByteArray("[1]"), notifyWith(0, "a").chopped(9),
                  QByteArray("\x16\x03\x00\xff", 4), "{\"a\":" + QByteArray(1025, '[') + QByteArray(1025, ']') + '}',
                  QByteArray(R"({"method":"novelty"})"), QByteArray(R"({"method":"novelty"})")}) {
                pool.sendRaw(line + '\n');
            }
            pool.sync();
        });
        QVERIFY(!miner.ended);
        QCOMPARE(log.count("Skipped"), 2);
    }

    void aWebServerIsNoPool() {
        ScriptedStratumPool pool;
        pool.handlers["mining.subscribe"] = [&pool](const QJsonObject&) {
            pool.sendRaw("HTTP/1.1 400 Bad Request\r\n");
        };
        ADIT_VERIFY_CONTAINS(SourceWatch(pool.setup()).ending().reason, "Are the port and the scheme right?");
    }

    void hangsUpOnNonsense_data() {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<QString>("reason");
        QTest::newRow("no params") << QByteArray(R"({"method":"mining.notify"})") << "mining.notify";
        QTest::newRow("long id") << notifyWith(0, QString(257, 'j')) << "job_id";
        QTest::newRow("short prevhash") << notifyWith(1, "00") << "prevhash";
        QTest::newRow("odd coinbase") << notifyWith(2, "012") << "coinb1";
        QTest::newRow("no hex") << notifyWith(3, "zz") << "coinb2";
        QTest::newRow("branches") << notifyWith(4, branches(stratum::kMaxBranches + 1)) << "merkle_branch";
        QTest::newRow("long version") << notifyWith(5, "123456789") << "version";
        QTest::newRow("zero bits") << notifyWith(6, "00000000") << "bits";
        for (const char* difficulty : {"0", "-1", "1e300", "1e-300", "null", "\"nan\"", "true", "[]"}) {
            QTest::newRow(difficulty) << R"({"method":"mining.set_difficulty","params":[)" + QByteArray(difficulty) +
                                             "]}"
                                      << "difficulty";
        }
        for (const char* size : {"-2", "33", "1.5"}) {
            QTest::newRow(size) << R"({"method":"mining.set_extranonce","params":["00",)" + QByteArray(size) + "]}"
                                << "extranonce2_size";
        }
    }
    void hangsUpOnNonsense() {
        QFETCH(QByteArray, line);
        QFETCH(QString, reason);
        ScriptedStratumPool pool;
        SourceWatch miner(pool.setup());
        miner.job();
        pool.sendRaw(line + '\n' + notifyWith(0, "after") + '\n');
        ADIT_VERIFY_CONTAINS(miner.ending().reason, reason);
        QVERIFY(miner.jobs.size() == 1 && miner.job()->expired());
        QTRY_VERIFY(!pool.hasMiner());
    }

    void takesLinesUpToTheLimitAndNoLonger() {
        ScriptedStratumPool pool;
        SourceWatch miner(pool.setup());
        miner.job();
        pool.sendRaw(notifyWith(4, branches(stratum::kMaxBranches)).leftJustified(LineSource::kMaxLineBytes - 1) +
                     '\n');
        QVERIFY(!miner.job(2)->expired());
        pool.sendRaw(QByteArray(LineSource::kMaxLineBytes + 1, ' '));
        ADIT_VERIFY_CONTAINS(miner.ending().reason, "longer than 512");
    }

    void hangsUpOnAFlood() {
        ScriptedStratumPool pool;
        SourceWatch miner(pool.setup());
        miner.job();
        pool.sendRaw(QByteArray("{}\n").repeated(qsizetype{50} * LineSource::kMaxUnaskedPerSecond));
        ADIT_VERIFY_CONTAINS(miner.ending().reason, "over 2000 messages");
    }

    void keepsOnlyTheNewestJobsAlive() {
        ScriptedStratumPool pool;
        SourceWatch miner(pool.setup());
        miner.job();
        for (int i = 0; i < 100; ++i) {
            pool.announce(QString::number(i), false);
        }
        miner.job(101);
        QCOMPARE(std::ranges::count(miner.jobs, false, &Job::expired), 64);
    }

    void givesUpOnAMissingReply_data() {
        QTest::addColumn<bool>("unused");
        for (const char* method : {"mining.subscribe", "mining.authorize", "mining.submit"}) {
            QTest::newRow(method);
        }
    }
    void givesUpOnAMissingReply() {
        ScriptedStratumPool pool;
        pool.handlers.erase(QTest::currentDataTag());
        SourceSetup setup = pool.setup();
        setup.timeouts.reply = 300ms;
        SourceWatch miner(setup);
        waitUntil([&] { return miner.ended || !miner.jobs.isEmpty(); });
        if (!miner.ended) {
            miner.submit(shareOf(miner.job(), 1));
            miner.submit(shareOf(miner.job(), 2));
        }
        ADIT_VERIFY_CONTAINS(miner.ending().reason, "did not reply");
    }

    // The optional requests, which this pool never answers, are overdue long before.
    void givesUpOnSilence() {
        ScriptedStratumPool pool;
        SourceSetup setup = pool.setup();
        setup.timeouts.reply = 1s;
        setup.timeouts.silence = 1500ms;
        ADIT_VERIFY_CONTAINS(SourceWatch(setup).ending().reason, "silent");
    }

    void neverRepeatsThePassword() {
        const QString password = "correct-horse-battery-staple-and-then-some-more-words";
        ScriptedStratumPool pool;
        pool.answerAll("mining.submit", {{"error", "no " + password}});
        const SourceSetup setup = quickSetup("sha256d", {.url = pool.url().replace("//", "//me:" + password + '@')});
        QStringList said;
        said << loggedDuring([&] {
            SourceWatch miner(setup);
            said << miner.answerTo(shareOf(miner.job(), 1)).reason;
            pool.notice("client.show_message", QJsonArray{password});
            pool.notice("client.reconnect", QJsonArray{password});
            pool.notice("mining.set_difficulty", QJsonArray{password});
            said << miner.ending().reason;
            pool.answerAll("mining.authorize", {{"error", QJsonArray{24, password + " is wrong"}}});
            said << SourceWatch(setup).ending().reason;
        });
        QCOMPARE(pool.request("mining.authorize").value("params"), QJsonArray({"me", password}));
        QVERIFY2(!said.join('\n').contains("horse"), qPrintable(said.join('\n')));
        QVERIFY(said.join('\n').count("***") >= 4);
    }
};

ADIT_TEST(BadPoolTest)

} // namespace adit::testing

#include "bad_pool_test.moc"
