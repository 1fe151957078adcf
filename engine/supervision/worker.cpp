#include "engine/supervision/worker.h"

#include "engine/base/background.h"
#include "engine/devices/known_answer.h"
#include "engine/devices/pipeline.h"

namespace adit {
namespace {

using Activity = WorkerStatus::Activity;

std::optional<DeviceError::Cure> cureOf(const std::exception& error) {
    const auto* const deviceError = dynamic_cast<const DeviceError*>(&error);
    return deviceError != nullptr ? std::optional(deviceError->cure()) : std::nullopt;
}

// A search, with all that lasts only as long as it does.
struct OpenSearch {
    OpenSearch(const WorkerSetup& setup, const SearchSpec& spec, const Tuning& tuning)
        : link(setup.link), search(setup.device->open(spec, tuning)), pipeline(*search), feed(setup.makeFeed(*search)) {
        link->attach(search.get());
    }
    ~OpenSearch() { link->attach(nullptr); }
    OpenSearch(const OpenSearch&) = delete;
    OpenSearch& operator=(const OpenSearch&) = delete;

    std::shared_ptr<WorkerLink> link;
    std::unique_ptr<Search> search;
    Pipeline pipeline;
    std::unique_ptr<Feed> feed;
    std::optional<KnownAnswerTest> test; // no work is supplied until it has passed
};

class Worker {
public:
    Worker(const WorkerSetup& setup, std::stop_token stop)
        : setup_(setup), link_(*setup.link), tuning_(*setup.tuning), stop_(std::move(stop)) {}

    void run() {
        while (!stop_.stop_requested()) {
            step();
        }
        while (open_ && open_->pipeline.inFlight() > queuedAfterStop_) {
            account(open_->pipeline.collectOldest());
        }
    }

private:
    void step() {
        readOrders();
        if (orders_.spec && (!open_ || spec_ != *orders_.spec)) {
            openSearch();
            return;
        }
        if (open_) {
            followTuning();
        }
        const bool resting = Clock::now() < restUntil_;
        if (open_ && !resting) {
            fill();
        }
        if (stop_.stop_requested()) {
            return;
        }
        if (open_ && !open_->pipeline.empty()) {
            collect();
        } else if (resting) {
            link_.sleepUntil(stop_, restUntil_);
        } else {
            link_.report([](WorkerStatus& status) { status.activity = Activity::Waiting; });
            link_.sleepUntil(stop_, after(100ms));
        }
    }

    void readOrders() {
        const std::optional<Orders> fresh = link_.takeOrders();
        if (!fresh) {
            return;
        }
        const JobPtr oldJob = std::exchange(orders_, *fresh).job;
        if (orders_.job && orders_.job != oldJob) {
            awaitedJob_ = open_ && !open_->test && oldJob ? std::optional(orders_.job->arrived) : std::nullopt;
        }
        tuning_.request(orders_.tuning);
    }

    void compileInBackground(const Tuning& tuning) {
        compilingKernel_ = tuning.ofKernel();
        compiling_ = std::make_unique<BackgroundCall<Seconds>>([device = setup_.device, spec = spec_, tuning] {
            const Clock::time_point started = Clock::now();
            device->compile(spec, tuning);
            return since(started);
        });
    }

    // Where the driver keeps no cache, loading a kernel compiles it once more.
    void takeCompiled() {
        const Seconds took = std::exchange(compiling_, nullptr)->take();
        link_.report([took](WorkerStatus& status) { status.busyUntil = after(2 * took); });
    }

    void openSearch() {
        collectInFlight();
        open_.reset();
        findingCaps_.reset();
        spec_ = *orders_.spec;
        const Tuning tuning = tuning_.toOpen(spec_);
        link_.report([this](WorkerStatus& status) {
            status.activity = Activity::Starting;
            status.busyUntil = after(setup_.longestCompile);
        });
        compileInBackground(tuning);
        while (!compiling_->ready(10ms)) {
            if (stop_.stop_requested()) {
                return;
            }
        }
        try {
            takeCompiled();
            open_.emplace(setup_, spec_, tuning);
        } catch (const Error& error) {
            // The next step opens it with what the controller falls back on.
            if (cureOf(error) || !tuning_.failed(tuning, messageOf(error))) {
                throw;
            }
            return;
        }
        tuning_.opened(tuning, open_->search->facts(), setup_.device->fingerprint(spec_));
        beginTest();
    }

    void beginTest() {
        open_->feed->holdBack();
        open_->test.emplace(*open_->search, spec_, open_->feed->newWorkId());
    }

    // Mining goes on with the old tuning while kernels compile, and if the new tuning cannot work.
    void followTuning() {
        if (tuning_.needsCaps() && !findingCaps_) {
            findingCaps_ = std::make_unique<BackgroundCall<std::vector<u32>>>(
                [device = setup_.device, spec = spec_, fixed = orders_.tuning.fixed] {
                    return capsWorthTrying(*device, spec, fixed);
                });
        } else if (findingCaps_ && findingCaps_->ready()) {
            tuning_.setCaps(std::exchange(findingCaps_, nullptr)->take());
        }
        const std::optional<Tuning> wanted = tuning_.change();
        if (!wanted || open_->test) {
            return;
        }
        const bool newKernel = wanted->ofKernel() != tuning_.applied().ofKernel();
        if (newKernel && (!compiling_ || compilingKernel_ != wanted->ofKernel())) {
            compileInBackground(*wanted);
        }
        if (newKernel && !compiling_->ready(1ms)) {
            return;
        }
        collectInFlight();
        try {
            if (newKernel) {
                takeCompiled();
            }
            apply(*wanted);
        } catch (const Error& error) {
            fallBack(*wanted, error);
        }
    }

    void collectInFlight() {
        if (open_) {
            open_->search->interrupt(Interruption::NewJob);
            while (!open_->pipeline.empty()) {
                account(open_->pipeline.collectOldest());
            }
        }
    }

    void apply(const Tuning& tuning) {
        const bool newSearch = !open_ || !open_->search->adjust(tuning);
        if (newSearch) {
            open_.reset();
            open_.emplace(setup_, spec_, tuning);
        }
        if (tuning_.changed(tuning, newSearch)) {
            beginTest();
        }
    }

    // Must be called while `error` is being handled.
    void fallBack(Tuning failed, const Error& error) {
        const std::optional<Tuning> lastGood =
            cureOf(error) == DeviceError::Cure::NewProcess ? std::nullopt : tuning_.failed(failed, messageOf(error));
        if (!lastGood) {
            throw;
        }
        collectInFlight();
        // The device itself may be what has gone wrong, so a failed test is repeated with the old tuning.
        const bool retest = open_ && std::exchange(open_->test, {});
        apply(*lastGood);
        if (retest && !open_->test) {
            beginTest();
        }
    }

    void fill() {
        if (!open_->test) {
            open_->feed->supply(orders_);
        }
        // Under a load limit the device rests after each batch, so none may be queued behind it.
        filledAt_ = Clock::now();
        const u32 before = open_->pipeline.inFlight();
        open_->pipeline.fill(launchTimeOf(tuning_.applied()), orders_.loadPercent < 100 ? 1 : kSlots);
        link_.repeatInterruption();
        // These may continue hashes that the stop has cut short, so their results mean nothing.
        queuedAfterStop_ = stop_.stop_requested() ? open_->pipeline.inFlight() - before : 0;
    }

    void collect() {
        const BatchResult batch = open_->pipeline.collectOldest();
        if (stop_.stop_requested()) {
            account(batch);
            return;
        }
        if (orders_.loadPercent < 100) {
            restUntil_ =
                filledAt_ + std::chrono::duration_cast<Clock::duration>(batch.busy * 100 / orders_.loadPercent);
        }
        if (!open_->test && orders_.job) {
            tuning_.observe(batch, open_->search->facts());
        }
        account(batch);
        try {
            if (open_->test && open_->test->passedBy(batch)) {
                open_->test.reset();
                tuning_.passedTest();
                tested_ = true;
            }
        } catch (const Error& error) {
            fallBack(tuning_.applied(), error);
        }
    }

    void account(const BatchResult& batch) {
        const Feed::Credit credit = open_->feed->take(batch, orders_);
        busy_ += batch.busy;
        idle_ += batch.idle;
        const SearchFacts facts = open_->search->facts();
        TuneProgress progress = tuning_.progress();
        const bool unsettled = open_->test || facts.learning || (!progress.running() && tuning_.change());
        link_.report([&](WorkerStatus& status) {
            SearchStatus& search = status.search;
            if (!open_->test || (tested_ && tuning_.everWorked())) {
                status.activity = Activity::Mining;
                status.effort += batch.effort;
            }
            if (!open_->test) {
                status.busyUntil = {};
            }
            if (credit.validHashes > 0) {
                search.tally = {search.tally.hashes + credit.validHashes, status.heartbeat, busy_, idle_};
            }
            if (credit.newestJob && awaitedJob_) {
                search.longestJobDelay =
                    std::max(search.longestJobDelay, since(*std::exchange(awaitedJob_, {})) - batch.busy);
            }
            if (unsettled) {
                search.settledAt = after(facts.timeToSettle());
            }
            status.lostCandidates += batch.lostCandidates;
            search.algorithm = spec_.algorithm;
            search.rolled = spec_.rolled;
            search.facts = facts;
            search.tightened = open_->feed->tightened();
            search.laneProgress = batch.laneProgress;
            search.poolFill = batch.poolFill;
            search.tuning = std::move(progress);
            search.refusal = tuning_.refusal();
        });
    }

    const WorkerSetup& setup_;
    WorkerLink& link_;
    TuningController& tuning_;
    std::stop_token stop_;
    Orders orders_;
    std::optional<Clock::time_point> awaitedJob_;

    SearchSpec spec_;
    std::optional<OpenSearch> open_;
    bool tested_ = false; // whether the device has passed a test under this worker
    u32 queuedAfterStop_ = 0;

    std::unique_ptr<BackgroundCall<Seconds>> compiling_;
    Tuning compilingKernel_;
    std::unique_ptr<BackgroundCall<std::vector<u32>>> findingCaps_;

    Clock::time_point filledAt_;
    Clock::time_point restUntil_;
    Seconds busy_{};
    Seconds idle_{};
};

} // namespace

void runWorker(const WorkerSetup& setup, const std::stop_token& stop) {
    const std::stop_callback onStop(stop, [&setup] { setup.link->interrupt(Interruption::Stop); });
    // Outside the try, so that a failure is reported before a device that may hang on it is let go.
    Worker worker(setup, stop);
    try {
        worker.run();
    } catch (const std::exception& error) {
        setup.link->report([&](WorkerStatus& status) { status.failure = {messageOf(error), cureOf(error)}; });
    }
}

} // namespace adit
