#include "engine/base/bytes.h"
#include "engine/jobs/share_checker.h"
#include "engine/sources/blocknet/blocknet_job.h"
#include "tests/support/testing.h"

#include <latch>

using namespace adit;

class ThreadedCheckerTest : public QObject {
    Q_OBJECT

    class GatedJob final : public BlocknetJob {
    public:
        GatedJob() : BlocknetJob(QByteArray(156, 'h'), faraday::kHeight, BlocknetNetwork::Main) {
            target = targetForHashes(1);
        }
        void keepBlock(const Share& /*share*/) const override {
            entered.count_down();
            released.wait();
        }
        mutable std::latch entered{1};
        mutable std::latch released{1};
    };

private slots:
    void underOverloadBlocksGoFirstAndAreNeverDropped() {
        const auto gate = std::make_shared<GatedJob>();
        gate->blockTarget = gate->target;
        const auto plain = std::make_shared<GatedJob>();
        const auto dead = std::make_shared<GatedJob>();
        dead->expireWithin(0s);
        const auto winner = std::make_shared<BlocknetJob>(gate->header(0), faraday::kHeight, BlocknetNetwork::Main);
        winner->blockTarget = winner->target = gate->target;

        std::map<Finding, int> counts;
        std::vector<JobPtr> order;
        ShareChecker checker;
        const auto record = [&](const Share& share, Finding finding) {
            ++counts[finding];
            if (finding == Finding::Share) {
                order.push_back(share.job);
            }
        };
        connect(&checker, &ShareChecker::checked, &checker, record);
        const ShareChecker::Inbox inbox = checker.inbox();
        const auto post = [&](const JobPtr& job, const QByteArray& claim = {}) {
            inbox({job, 0, 7, job->header(0), claim});
        };
        post(gate);
        gate->entered.wait();
        post(dead);
        post(plain, "lies");
        for (int i = 0; i < 5000; ++i) {
            post(plain);
        }
        post(winner);
        gate->released.count_down();

        ADIT_EVENTUALLY(counts[Finding::Share] + counts[Finding::Overloaded] == 5002);
        QCOMPARE(counts[Finding::Overloaded], 5002 - 4096);
        QCOMPARE(counts[Finding::Expired], 1);
        QCOMPARE(counts[Finding::Wrong], 1);
        QCOMPARE(order.at(1), winner);
    }
};

ADIT_TEST(ThreadedCheckerTest)
#include "share_checker_test.moc"
