#include "engine/devices/lane_search.h"
#include "engine/devices/pipeline.h"
#include "engine/mining/job_feed.h"
#include "engine/sources/blocknet/blocknet_job.h"
#include "engine/supervision/worker_link.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>

#include <set>

using namespace adit;

// Ten staggered lanes, whose hashes each span 50 launches and all come out as zero.
class SlowLanes final : public LaneSearch {
public:
    static constexpr u32 kLaunches = 50;
    static constexpr u32 kBlocks = 1024 * kLaunches;

    SlowLanes() : LaneSearch(argon2id::StageCosts(kBlocks, 100, 100)) {
        planFor({.layout = &layout_, .pages = 1000, .lanes = 10}, {.batch = kBlocks / kLaunches});
    }
    void interrupt(Interruption /*why*/) noexcept override {}
    bool adjust(const Tuning& /*tuning*/) override { return true; }
    [[nodiscard]] SearchFacts facts() const override { return {.lanes = 10, .expectedRate = 10}; }
    [[nodiscard]] std::size_t mostInFlight() const { return mostInFlight_; }

private:
    void launch(Slot slot, const std::vector<Stage>& /*stages*/) override {
        QCOMPARE(std::ranges::count(inFlight_, slot), 0);
        inFlight_.push_back(slot);
        mostInFlight_ = std::max(mostInFlight_, inFlight_.size());
    }
    Outcome await(Slot slot, const std::vector<Stage>& stages) override {
        [&] { QCOMPARE(slot, inFlight_.front()); }();
        inFlight_.pop_front();
        return {std::vector(stages.size(), QByteArray(32, 0)), std::vector(stages.size(), Seconds{})};
    }

    argon2id::Layout layout_{kBlocks, 0};
    std::deque<Slot> inFlight_;
    std::size_t mostInFlight_ = 0;
};

class PipelineTest : public QObject {
    Q_OBJECT

    struct LaneRig {
        SlowLanes search;
        Pipeline pipeline{search};
        std::vector<Share> shares;
        JobFeed feed{search, "0", [this](Share share) { shares.push_back(std::move(share)); }};
        Orders orders{.sharesPerSecond = 10};
        u64 validHashes = 0;

        JobPtr beginJob(char filler) {
            const auto job = std::make_shared<BlocknetJob>(QByteArray(92, filler));
            job->algorithm = &algorithmNamed("argon2id");
            job->nonces = std::make_shared<NonceCursor>(NonceSpace{1ULL << 62, 1'000'000});
            orders.job = job;
            return job;
        }
        void step(int launches) {
            while (launches-- > 0) {
                feed.supply(orders);
                pipeline.fill();
                validHashes += feed.take(pipeline.collectOldest(), orders).validHashes;
            }
        }
        [[nodiscard]] qsizetype sharesOf(const JobPtr& job) const {
            return std::ranges::count(shares, job, &Share::job);
        }
    };

private slots:
    void aHashSpansFiftyLaunchesWithThreeInFlight() {
        LaneRig rig;
        rig.beginJob('a');
        rig.step(49);
        QCOMPARE(rig.shares.size(), 0);
        rig.step(1);
        QCOMPARE(rig.shares.size(), 1);
        QCOMPARE(rig.shares[0].nonce, 1ULL << 62);
        QCOMPARE(rig.search.mostInFlight(), kSlots);
    }

    void lanesFinishUnderTheirOwnJobAndNewOnesTakeTheNewest() {
        LaneRig rig;
        const JobPtr old = rig.beginJob('a');
        rig.step(100);
        const JobPtr fresh = rig.beginJob('b');
        rig.step(100);
        QCOMPARE(rig.sharesOf(old), 21);
        QCOMPARE(rig.sharesOf(fresh), 10);
        QCOMPARE(rig.validHashes, 31);
        QVERIFY(
            std::ranges::all_of(rig.shares, [](const Share& share) { return share.header == share.job->header(0); }));
    }

    void theLanesOfADeadJobAreGivenUp() {
        LaneRig rig;
        const JobPtr dead = rig.beginJob('a');
        rig.step(100);
        dead->expireWithin(0s);
        const JobPtr fresh = rig.beginJob('b');
        rig.step(100);
        QCOMPARE(rig.sharesOf(dead), 11);
        QVERIFY(rig.sharesOf(fresh) >= 10);
    }

    void theQueueHandsOutEveryNonceOnce() {
        for (u32 seed = 0; seed < 200; ++seed) {
            QRandomGenerator random(seed);
            WorkQueue queue;
            std::map<WorkId, std::multiset<u64>> untried;
            for (WorkId id = 0; id < 5; ++id) {
                const Work work{id, {}, {}, random.bounded(100U), random.bounded(1U, 100U), {}, random.bounded(3) == 0};
                queue.add(work);
                for (u64 i = 0; i < work.count; ++i) {
                    untried[id].insert(work.firstNonce + i);
                }
            }
            std::deque<Slice> out;
            while (!untried.empty()) {
                std::ranges::move(queue.take(random.bounded(1U, 60U), random.bounded(1U, 4U)), std::back_inserter(out));
                for (; !out.empty() && random.bounded(3) != 0; out.pop_front()) {
                    const u64 tried =
                        random.bounded(2) == 0 ? out.front().count : random.generate64() % out.front().count;
                    for (u64 i = 0; i < tried; ++i) {
                        QCOMPARE(untried.at(out.front().work->id).erase(out.front().firstNonce + i), 1);
                    }
                    queue.settle(out.front(), tried);
                }
                for (const WorkId id : queue.takeEnded()) {
                    QVERIFY(untried.extract(id).mapped().empty());
                }
            }
            QCOMPARE(queue.waitingNonces(), 0);
        }
    }
};

ADIT_TEST(PipelineTest)
#include "pipeline_test.moc"
