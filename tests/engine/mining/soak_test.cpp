#include "engine/sources/json_channel.h"
#include "engine/sources/json_fields.h"
#include "engine/sources/stratum/messages.h"
#include "tests/support/fake_device.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QRandomGenerator>
#include <QTcpServer>

#include <spdlog/spdlog.h>

#include <numeric>

using namespace adit;

// A pool that sends jobs as fast as it may, and now and then changes the difficulty, repeats a job, drops the
// connection, stops answering or floods it. It checks every share that it is sent.
class RoughPool : public QObject {
public:
    RoughPool() {
        server_.listen(QHostAddress::LocalHost);
        connect(&server_, &QTcpServer::newConnection, this, [this] {
            hangUp();
            QTcpSocket* const socket = server_.nextPendingConnection();
            socket->setSocketOption(QTcpSocket::LowDelayOption, 1);
            channel_ = new JsonChannel(socket, 8192, this);
            connect(channel_, &JsonChannel::received, this, &RoughPool::onRequest);
            stalled_ = authorized_ = false;
            ++connections;
        });
        connect(&ticker_, &QTimer::timeout, this, &RoughPool::misbehave);
        ticker_.start(2ms);
    }

    [[nodiscard]] QString url() const { return QString("127.0.0.1:%1").arg(server_.serverPort()); }

    u64 connections = 0;
    u64 jobs = 0;
    u64 validShares = 0;
    u64 badShares = 0;

private:
    struct Issued {
        CoinbaseTemplate block;
        Uint256 target{};
    };

    void hangUp() {
        if (channel_ != nullptr) {
            channel_->disconnect(this);
            std::exchange(channel_, nullptr)->deleteLater();
        }
    }

    void notify(const QString& method, const QJsonArray& params) {
        channel_->send({{"method", method}, {"params", params}});
    }

    void misbehave() {
        if (channel_ == nullptr || !authorized_ || stalled_) {
            return;
        }
        const int roll = random_.bounded(1000);
        if (roll < 7) {
            hangUp();
        } else if (roll < 9) {
            stalled_ = true;
        } else if (roll < 10) {
            for (int i = 0; i < 2500; ++i) {
                notify("mining.nonsense", {});
            }
        } else {
            issueJob(roll % 10 == 0);
        }
    }

    void issueJob(bool repeat) {
        const double difficulty = 1e-8 * (1 + random_.bounded(4));
        offer_.jobId = QString::number(++jobs);
        offer_.clean = random_.bounded(20) == 0;
        if (!repeat || offer_.block.beforeGap.isEmpty()) {
            offer_.block = {
                {0x20000000, QByteArray(32, 'p'), {}, 1'798'900'000, 0x1700ffff}, littleEndian(jobs), 0, "tail", {}};
        }
        issued_[jobs] = {offer_.with({"same", 4}), stratumTarget(difficulty)};
        issued_.erase(jobs - 500);
        notify("mining.set_difficulty", {difficulty});
        notify("mining.notify", offer_.toParams());
    }

    void onRequest(const QJsonObject& request) {
        const QString method = request["method"].toString();
        const QJsonValue params = request["params"];
        if (method == "mining.submit") {
            const Issued& job = issued_.at(params[1].toString().toULongLong());
            const QByteArray header = job.block.headerAt(json::hexNumber(params[2], "")).serialized();
            const QByteArray digest = algorithmNamed("sha256d").sweep.digest(header, json::hexNumber(params[4], ""));
            ++(toUint256(digest) <= job.target && std::ranges::count(recent_, digest) == 0 ? validShares : badShares);
            recent_.at(validShares % recent_.size()) = digest;
        }
        authorized_ |= method == "mining.authorize";
        if (!stalled_) {
            channel_->send(
                {{"id", request["id"]},
                 {"result", method == "mining.subscribe" ? QJsonValue(QJsonArray{0, toHex("same"), 4}) : true}});
        }
    }

    QRandomGenerator random_{11};
    QTcpServer server_;
    QTimer ticker_;
    JsonChannel* channel_ = nullptr;
    bool authorized_ = false;
    bool stalled_ = false;
    stratum::Notify offer_;
    std::map<u64, Issued> issued_;
    std::array<QByteArray, 1000> recent_;
};

// ADIT_SOAK_JOBS makes it longer; past five minutes, raise QTEST_FUNCTION_TIMEOUT too.
class ThreadedSoakTest : public QObject {
    Q_OBJECT

    struct Footprint {
        qsizetype descriptors = QDir("/proc/self/fd").entryList(QDir::AllEntries | QDir::System).size();
        qsizetype threads = QDir("/proc/self/task").entryList().size();
        qint64 residentKiB = [] {
            QFile statm("/proc/self/statm");
            return statm.open(QIODevice::ReadOnly) ? 4 * statm.readAll().split(' ').value(1).toLongLong() : 0;
        }();
    };

private slots:
    void nothingIsLostRepeatedOrLeaked() {
        const u64 jobs = std::max(qEnvironmentVariableIntValue("ADIT_SOAK_JOBS"), 3000);
        spdlog::set_level(spdlog::level::off);
        RoughPool pool;
        const auto flaky = std::make_shared<testing::FakeDevice>(1, 20'000);
        EngineSetup setup = testing::setupWith({std::make_shared<testing::FakeDevice>(0, 20'000), flaky});
        setup.times.retry = 1ms;
        testing::EngineRig rig(setup);
        QTimer saboteur;
        connect(&saboteur, &QTimer::timeout, [&] { flaky->failOnce(DeviceError::Cure::FreeMemory); });
        saboteur.start(900ms);
        Plan plan{{.algorithm = "sha256d", .pools = {{.url = pool.url(), .wallet = {"me"}}}, .tuning = {.batch = 32}},
                  {.autotune = false}};
        plan.timeouts = {.reply = 300ms, .silence = 150ms, .firstRetry = 2ms, .longestRetry = 10ms};
        rig.engine.start(plan);

        QTRY_VERIFY_WITH_TIMEOUT(pool.jobs > jobs / 3, 3'000'000);
        const Footprint early;
        QTRY_VERIFY_WITH_TIMEOUT(pool.jobs > jobs && pool.connections > jobs / 100 && pool.validShares > 20, 3'000'000);
        const Footprint late;
        rig.engine.stopAndWait();

        const ShareTotals& shares = rig.snapshot.session().shares;
        qInfo(
            "%lu jobs, %lu connections, %lld device faults; %lu shares found, %lu accepted; descriptors %lld to %lld, "
            "threads %lld to %lld, KiB %lld to %lld",
            pool.jobs, pool.connections, rig.notices.size(), shares.found, shares[Outcome::Accepted], early.descriptors,
            late.descriptors, early.threads, late.threads, early.residentKiB, late.residentKiB);
        QCOMPARE(pool.badShares, 0);
        QCOMPARE(shares.pending + shares[Outcome::Rejected] + shares[Outcome::FailedCheck], 0);
        QCOMPARE(shares.found, std::accumulate(shares.outcomes.begin(), shares.outcomes.end(), u64{0}));
        QVERIFY(shares[Outcome::Accepted] <= pool.validShares &&
                pool.validShares <= shares[Outcome::Accepted] + shares[Outcome::Unanswered]);
        QVERIFY(late.descriptors <= early.descriptors + 4 && late.threads <= early.threads + 3);
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__) // these hold on to freed memory
        QVERIFY(late.residentKiB < early.residentKiB + 4000);
#endif
    }
};

ADIT_TEST(ThreadedSoakTest)
#include "soak_test.moc"
