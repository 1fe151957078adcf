#include "engine/base/bytes.h"
#include "engine/base/files.h"
#include "engine/pow/bitcoin/header.h"
#include "tests/support/fake_node.h"
#include "tests/support/scripted_pool.h"
#include "tests/support/testing.h"

#include <QJsonDocument>

namespace adit::testing {

// What real peers said on private chains: Qubitcoin's node, Bitcoin Core 27.99, ckpool and Blocknet 0.17.0. The files
// in tests/data/recordings have one exchange a line.
class RecordingsTest : public QObject {
    Q_OBJECT

    static QList<QJsonObject> recording(const QString& name) {
        QList<QJsonObject> lines;
        for (const QByteArray& line :
             readFile(sourcePath("tests/data/recordings/" + name + ".jsonl"), 1 << 20).trimmed().split('\n')) {
            lines << QJsonDocument::fromJson(line).object();
        }
        return lines;
    }

    // Gives each kind of question its recorded answers in turn, and then the last one again.
    class ReplayedNode : public FakeNode {
    public:
        explicit ReplayedNode(const QString& name) {
            for (const QJsonObject& line : recording(name)) {
                if (line.contains("status")) {
                    answers[kindOf(line["path"].toString(), line["request"].toObject())] << line;
                }
            }
        }
        [[nodiscard]] SourceSetup setup(const QString& algorithm, const QString& address) const {
            SourceSetup quick = quickSetup(algorithm, {url(), {address}, "rpc", "secret"});
            quick.timeouts.poll = 20ms;
            return quick;
        }

        QMap<QString, QList<QJsonObject>> answers;

    private:
        static QString kindOf(const QString& path, const QJsonObject& request) {
            const QString method = request["method"].toString(path.section('?', 0, 0));
            return method == "getblockhash" ? method + QString::number(request["params"][0].toInt()) : method;
        }
        void serve(const HttpCall& call) override {
            QList<QJsonObject>& left = answers[kindOf(call.path, call.body)];
            const QJsonObject line = left.size() > 1 ? left.takeFirst() : left.value(0, {{"status", 404}});
            line["reply"].isObject() ? call.answer(line["status"].toInt(), line["reply"].toObject())
                                     : call.answerRaw(line["status"].toInt(), line["reply"].toString().toUtf8());
        }
    };

    const QString regtest_ = "bcrt1qw508d6qejxtdg4y5r3zarvary0c5xw7kygt080";

private slots:
    void everyShareThatCkpoolTookIsBuiltAgain_data() {
        QTest::addColumn<QString>("algorithm");
        QTest::newRow("ckpool-qhash-shares") << "qhash";
        QTest::newRow("ckpool-shares-and-reconnect") << "sha256d";
    }
    void everyShareThatCkpoolTookIsBuiltAgain() {
        QFETCH(QString, algorithm);
        ScriptedStratumPool pool;
        pool.handlers.clear();
        SourceWatch miner(pool.setup(algorithm));
        QMap<int, QJsonValue> askedAs; // today's request for each recorded id
        for (const QJsonObject& line : recording(QTest::currentDataTag())) {
            QJsonObject message = line["message"].toObject();
            const QString method = message["method"].toString();
            const QJsonArray params = message["params"].toArray();
            if (line["closed"].toBool() || method == "client.reconnect") {
                break;
            }
            if (line["from"] == "pool") {
                message["id"] = askedAs.value(message["id"].toInt());
                pool.send(message);
                continue;
            }
            qsizetype number = 1;
            if (method == "mining.submit") {
                pool.sync();
                const auto job =
                    std::ranges::find(miner.jobs.crbegin(), miner.jobs.crend(), params[1].toString(), &Job::id);
                QVERIFY(job != miner.jobs.crend());
                const auto hex = [&params](int i) { return params[i].toString().toULongLong(nullptr, 16); };
                Share share = shareOf(*job, hex(4), hex(2));
                share.header = bitcoin::withVersion(share.header,
                                                    (bitcoin::versionOf(share.header) & ~(*job)->versionMask) | hex(5));
                share.digest = (*job)->algorithm->sweep.digest(share.header, share.nonce);
                QVERIFY(toUint256(share.digest) <= (*job)->target);
                number = static_cast<qsizetype>(miner.submit(share));
                QCOMPARE(pool.request(method, number).value("params")[5], params[5]);
            }
            askedAs[message["id"].toInt()] = pool.request(method, number).value("id");
        }
        pool.sync();
        QVERIFY(miner.answers.size() > 30);
        QCOMPARE(std::ranges::count(miner.answers, Outcome::Accepted, &Answer::outcome), miner.answers.size());
    }

    void ckpoolRefusesALogin() {
        ScriptedStratumPool pool;
        pool.answerAll("mining.authorize", recording("ckpool-solo-bad-address").at(6)["message"].toObject());
        ADIT_VERIFY_CONTAINS(SourceWatch(pool.setup()).ending().reason, "refused the login");
    }

    void everyTemplateGivesAJob_data() {
        QTest::addColumn<QString>("algorithm");
        QTest::newRow("bitcoin-regtest-3-transactions") << "sha256d";
        QTest::newRow("qubitcoin-regtest-3-transactions") << "qhash";
        QTest::newRow("qubitcoin-regtest-heights-1-17") << "qhash";
    }
    void everyTemplateGivesAJob() {
        QFETCH(QString, algorithm);
        ReplayedNode node(QTest::currentDataTag());
        const QList<QJsonObject> templates = node.answers["getblocktemplate"];
        SourceWatch miner(node.setup(algorithm, regtest_));
        for (qsizetype i = 0; i < templates.size(); ++i) {
            const QJsonValue recorded = templates[i]["reply"]["result"];
            QCOMPARE(miner.job(i + 1)->id.toInt(), recorded["height"].toInt());
            QCOMPARE(toHex(bytesOf(miner.job(i + 1)->target)), recorded["target"].toString());
            QCOMPARE(miner.job(i + 1)->reward.value_or(0), recorded["coinbasevalue"].toDouble() / 1e8);
        }
    }

    void aNodeThatIsLoadingOrBehindGivesNoVerdict() {
        ReplayedNode node("qubitcoin-regtest-crash-then-behind");
        node.answers["getblocktemplate"].resize(1);
        node.answers["submitblock"].removeIf([](const QJsonObject& line) {
            return line["status"] == 200 && line["reply"]["result"] != QJsonValue("prev-blk-not-found");
        });
        SourceWatch miner(node.setup("qhash", regtest_));
        miner.submit(findShare(miner.job()));
        waitUntil([&node] { return node.answers["submitblock"].size() == 1; });
        QVERIFY(miner.answers.isEmpty() && miner.alarms.isEmpty() && !miner.ended);
    }

    void aNodesReasonsForGivingNoWorkAreShown() {
        ReplayedNode syncing("qubitcoin-main-no-peers-then-syncing");
        SourceWatch miner(syncing.setup("qhash", "bc1qw508d6qejxtdg4y5r3zarvary0c5xw7kv8f3t4"));
        QTRY_VERIFY(miner.stalls.size() >= 2);
        ADIT_VERIFY_CONTAINS(miner.stalls[0], "is not connected");
        ADIT_VERIFY_CONTAINS(miner.stalls[1], "initial sync");
        ReplayedNode refusing("qubitcoin-regtest-bad-login");
        ADIT_VERIFY_CONTAINS(SourceWatch(refusing.setup("qhash", regtest_)).ending().reason, "refused the login");
    }

    void blocknetsNodeIsUnderstood() {
        ReplayedNode refusing("blocknet-node-bad-token");
        ADIT_VERIFY_CONTAINS(SourceWatch(refusing.setup("argon2id", {})).ending().reason, "refused the login");

        ReplayedNode node("blocknet-node");
        const QJsonObject found = node.answers["/api/mining/submitblock"].first();
        SourceWatch miner(node.setup(
            "argon2id", node.answers["/api/mining/blocktemplate"].first().value("path").toString().section('=', 1)));
        const auto job = [&] {
            return std::ranges::find(miner.jobs, found["request"]["template_id"].toString(), &Job::id);
        };
        waitUntil([&] { return job() != miner.jobs.end(); });
        ADIT_VERIFY_CONTAINS(miner.stalls.join(' '), "no wallet loaded");
        ADIT_VERIFY_CONTAINS(miner.stalls.join(' '), "node is syncing");
        QCOMPARE(miner.answerTo(shareOf(*job(), found["request"]["nonce"].toInteger())).outcome, Outcome::Accepted);
        ADIT_VERIFY_CONTAINS(miner.blocks.value(0), found["reply"]["hash"].toString());
    }
};

ADIT_TEST(RecordingsTest)

} // namespace adit::testing

#include "recordings_test.moc"
