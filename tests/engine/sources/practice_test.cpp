#include "engine/pow/bitcoin/header.h"
#include "engine/pow/blake2b/faraday.h"
#include "tests/support/source_watch.h"
#include "tests/support/testing.h"

namespace adit::testing {

class PracticeTest : public QObject {
    Q_OBJECT

    // One hash in about 16 is a share.
    static SourceSetup easy(const QString& algorithm, const QString& options = "block=250") {
        return quickSetup(algorithm, {.password = (algorithm == "blake2b" ? "d=16," : "d=4e-9,") + options});
    }

    static void addAlgorithms() {
        QTest::addColumn<QString>("algorithm");
        for (const char* name : {"sha256d", "qhash", "blake2b"}) {
            QTest::newRow(name) << name;
        }
    }

private slots:
    void takesOnlySoundSharesAndEachOnce_data() { addAlgorithms(); }
    void takesOnlySoundSharesAndEachOnce() {
        QFETCH(QString, algorithm);
        SourceWatch miner(easy(algorithm));
        const Share share = findShare(miner.job());
        QCOMPARE(miner.answerTo(share).outcome, Outcome::Accepted);
        QCOMPARE(miner.answerTo(share).reason, "duplicate share");
        const Answer tooEasy = miner.answerTo(findShare(miner.job(), false));
        QCOMPARE(tooEasy.outcome, Outcome::Rejected);
        QCOMPARE(tooEasy.reason, "low difficulty share");
    }

    void refusesAStaleStratumShare() {
        SourceWatch miner(easy("sha256d", "block=0.05"));
        miner.job(2);
        QCOMPARE(miner.answerTo(findShare(miner.job(1))).outcome, Outcome::Stale);
    }

    void refusesAStaleBlocknetShareAfterTheGrace() {
        SourceWatch miner(easy("blake2b", "block=0.5"));
        miner.job(2);
        const Share share = findShare(miner.job(1));
        QCOMPARE(miner.answerTo(share).outcome, Outcome::Accepted);
        waitUntil([&] { return share.job->expired(); });
        QCOMPARE(miner.answerTo(findShare(share.job, true, share.nonce + 1)).outcome, Outcome::Stale);
    }

    void refusesAFalseClaimAndAStrayNonce() {
        SourceWatch miner(easy("blake2b"));
        Share share = findShare(miner.job());
        share.digest[31] = static_cast<char>(share.digest.at(31) ^ 1);
        QCOMPARE(miner.answerTo(share).reason, "invalid share proof");
        const NonceSpace range = share.job->nonces->space();
        QCOMPARE(miner.answerTo(findShare(share.job, true, range.first + range.count)).reason,
                 "nonce out of assigned range");
    }

    void judgesTheVersionThatWasRolled() {
        SourceWatch miner(easy("sha256d", "block=250,roll"));
        const JobPtr job = miner.job();
        QCOMPARE(job->versionMask, 0x1fffe000);
        Share share{job, 0, 0, bitcoin::withVersion(job->header(0), 0x2000e000)};
        const auto meets = [&](const QByteArray& header) {
            return toUint256(job->algorithm->sweep.digest(header, share.nonce)) <= job->target;
        };
        while (!meets(share.header) || meets(job->header(0))) {
            ++share.nonce;
        }
        QCOMPARE(miner.answerTo(share).outcome, Outcome::Accepted);
        QCOMPARE(miner.answerTo(shareOf(job, share.nonce)).outcome, Outcome::Rejected);
    }

    void raisesTheDifficultyForAFastMiner() {
        SourceWatch miner(quickSetup("sha256d", {.password = "block=250"}));
        const JobPtr first = miner.job();
        for (u64 nonce = 0; nonce < 100; ++nonce) {
            miner.submit(shareOf(first, nonce));
        }
        QVERIFY(miner.job(2)->target < first->target);
        QCOMPARE(miner.job(2)->nonces, first->nonces);
    }

    void goesThroughTheForkWhenGivenAHeight() {
        SourceWatch miner(
            quickSetup("argon2id", {.password = QString("block=0.05,height=%1").arg(faraday::kHeight - 1)}));
        QCOMPARE(miner.job(1)->algorithm->name, "argon2id");
        QCOMPARE(miner.job(2)->algorithm->name, "blake2b");
        QCOMPARE(miner.job(2)->header(0).size(), faraday::kHeaderBytes);
    }
};

ADIT_TEST(PracticeTest)

} // namespace adit::testing

#include "practice_test.moc"
