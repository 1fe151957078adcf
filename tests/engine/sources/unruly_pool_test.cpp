#include "engine/base/bytes.h"
#include "engine/pow/bitcoin/header.h"
#include "engine/sources/failover.h"
#include "tests/support/scripted_pool.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>
#include <QTimer>

namespace adit::testing {

// Delays, and so reorders, retypes and drops what it says. It hashes each share by itself.
class UnrulyPool : public ScriptedStratumPool {
public:
    explicit UnrulyPool(quint32 seed) : random_(seed) {
        handlers["mining.subscribe"] = [this](const QJsonObject& request) {
            subscription[1] = toHexNumber(connections);
            say({{"id", request["id"]}, {"result", subscription}});
        };
        handlers["mining.authorize"] = [this](const QJsonObject& request) {
            say({{"id", request["id"]}, {"result", true}, {"error", false}});
            misbehave(0);
            misbehave(1);
        };
        handlers["mining.submit"] = [this](const QJsonObject& request) {
            const bool right = isRight(request["params"].toArray());
            ++(right ? rightShares : wrongShares);
            say({{"id", request["id"]}, {"result", right}});
        };
        connect(&ticker_, &QTimer::timeout, [this] { misbehave(random_.bounded(40)); });
        ticker_.start(5);
    }

    int rightShares = 0;
    int wrongShares = 0;

private:
    static constexpr double kEasiest = 1e-8;

    void misbehave(int how) {
        if (how == 0) {
            say({{"method", "mining.set_difficulty"}, {"params", QJsonArray{kEasiest * random_.bounded(1, 5)}}});
        } else if (how < 4) {
            QJsonArray job = firstJob;
            job[0] = QString::number(++jobs_);
            job[3] = toHexNumber(jobs_);
            job[4] = QJsonArray();
            job[8] = how == 1;
            say({{"method", "mining.notify"}, {"params", job}});
        } else if (how == 4 && hasMiner()) {
            random_.bounded(4) == 0 ? drop() : sendRaw("no JSON\n{\"method\":\"novelty\"}\n");
        }
    }

    void say(QJsonObject message) {
        const auto retyped = [this](const QJsonValue& value) {
            return (value.isDouble() || value.isBool()) && random_.bounded(3) == 0 ? value.toVariant().toString()
                                                                                   : value;
        };
        QJsonArray params = message["params"].toArray();
        std::transform(params.cbegin(), params.cend(), params.begin(), retyped);
        const char* const key = message.contains("method") ? "params" : "result";
        message[key] = message.contains("method") ? params : retyped(message[key]);
        message["id"] = retyped(message["id"]);
        if (random_.bounded(12) != 0) {
            QTimer::singleShot(random_.bounded(15), this, [this, message, to = connections] {
                if (to == connections && hasMiner()) {
                    send(message);
                }
            });
        }
    }

    bool isRight(const QJsonArray& share) {
        const auto reversedHex = [](const QJsonValue& hex) { return reversed(fromHex(hex)); };
        const QString coinbase = firstJob[2].toString() + subscription[1].toString() + share[2].toString() +
                                 toHexNumber(share[1].toString().toUInt());
        QByteArray previous = fromHex(firstJob[1]);
        qbswap<4>(previous.constData(), 8, previous.data());
        const QByteArray header = reversedHex(firstJob[5]) + previous + bitcoin::doubleSha256(fromHex(coinbase)) +
                                  reversedHex(share[3]) + reversedHex(firstJob[6]) + reversedHex(share[4]);
        const bool fresh = !seen_.contains(header);
        seen_ << header;
        return fresh && toUint256(reversed(bitcoin::doubleSha256(header))) <= stratumTarget(kEasiest);
    }

    QRandomGenerator random_;
    QTimer ticker_;
    u32 jobs_ = 0;
    QSet<QByteArray> seen_;
};

class UnrulyPoolTest : public QObject {
    Q_OBJECT

private slots:
    void noWrongShareNoStormAndNoSilentIdling() {
        int rightShares = 0;
        for (quint32 seed = 1; seed <= 12; ++seed) {
            UnrulyPool pool(seed);
            SourceSetup setup = pool.setup();
            setup.timeouts.reply = 150ms;
            Failover failover({setup});
            JobPtr job;
            connect(&failover, &Failover::jobChanged, [&job](const JobPtr& next) { job = next; });
            const Clock::time_point started = Clock::now();
            int silentlyIdle = 0;
            loggedDuring([&] {
                failover.start();
                for (u64 step = 1; step <= 250; ++step) {
                    QTest::qWait(2);
                    const SourceStatus status = failover.status();
                    const bool explained = status.state == SourceStatus::State::Connecting || !status.trouble.isEmpty();
                    silentlyIdle += (!job || job->expired()) && !explained ? 1 : 0;
                    if (job && job->target > stratumTarget(1e-6)) {
                        Share share = findShare(job, true, step << 20);
                        share.id = step;
                        failover.submit(share);
                    }
                }
            });
            QCOMPARE(pool.wrongShares, 0);
            QCOMPARE(silentlyIdle, 0);
            QVERIFY(pool.connections <= 3 + since(started) / (0.7 * setup.timeouts.longestRetry));
            rightShares += pool.rightShares;
        }
        QVERIFY(rightShares > 100);
    }
};

ADIT_TEST(UnrulyPoolTest)

} // namespace adit::testing

#include "unruly_pool_test.moc"
