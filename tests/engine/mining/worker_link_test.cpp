#include "engine/supervision/worker_link.h"
#include "tests/support/testing.h"

#include <thread>

using namespace adit;

class ThreadedLinkTest : public QObject {
    Q_OBJECT

    struct EmptyJob : Job {
        [[nodiscard]] QByteArray header(u64 /*roll*/) const override { return {}; }
    };

    struct CountingSearch : Search {
        [[nodiscard]] u64 noncesWanted() const override { return 0; }
        bool enqueue(Slot /*slot*/, Seconds /*budget*/) override { return false; }
        BatchResult collect(Slot /*slot*/) override { return {}; }
        void interrupt(Interruption /*why*/) noexcept override { ++interruptions; }
        bool adjust(const Tuning& /*tuning*/) override { return true; }
        [[nodiscard]] SearchFacts facts() const override { return {}; }

        int interruptions = 0;
    };

private slots:
    // Otherwise the batches in flight would run on with the old job.
    void aNewJobInterruptsHoweverSoonTheWorkerReadsIt() {
        constexpr int kJobs = 50'000;
        CountingSearch search;
        WorkerLink link;
        link.attach(&search);
        const std::jthread worker([&link](const std::stop_token& stop) {
            while (!stop.stop_requested()) {
                link.takeOrders();
            }
        });
        for (int i = 0; i < kJobs; ++i) {
            link.order({.job = std::make_shared<EmptyJob>()});
        }
        QCOMPARE(search.interruptions, kJobs);
    }

    void otherOrdersDoNotInterrupt() {
        CountingSearch search;
        WorkerLink link;
        Orders orders{.job = std::make_shared<EmptyJob>()};
        link.order(orders);
        link.takeOrders();
        link.attach(&search);
        orders.loadPercent = 50;
        link.order(orders);
        link.repeatInterruption();
        QCOMPARE(search.interruptions, 0);
        QCOMPARE(link.takeOrders()->loadPercent, 50);
    }
};

ADIT_TEST(ThreadedLinkTest)
#include "worker_link_test.moc"
