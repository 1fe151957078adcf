#include "engine/mining/worker.h"

#include "engine/base/log.h"
#include "engine/base/text.h"
#include "engine/devices/known_answer.h"
#include "engine/devices/pipeline.h"
#include "engine/mining/job_feed.h"

#include <set>

namespace adit {
namespace {

using Activity = WorkerStatus::Activity;

// An open search, with all that lasts only as long as it does.
struct Shift {
    Shift(const WorkerSetup& setup, const SearchSpec& openedSpec, const Tuning& tuning)
        : link(setup.link), spec(openedSpec), search(setup.device->open(spec, tuning)), pipeline(*search),
          feed(*search, setup.device->info().id, setup.inbox), applied(tuning) {
        link->attach(search.get());
        beginTest();
    }
    ~Shift() { link->attach(nullptr); }
    Shift(const Shift&) = delete;
    Shift& operator=(const Shift&) = delete;

    // No job is mined until it has passed.
    void beginTest() {
        feed.setJob(nullptr);
        test.emplace(*search, spec, feed.newWorkId());
    }

    std::shared_ptr<WorkerLink> link;
    SearchSpec spec;
    std::unique_ptr<Search> search;
    Pipeline pipeline;
    JobFeed feed;
    Tuning applied;
    std::optional<KnownAnswerTest> test;
};

class Worker {
public:
    Worker(WorkerSetup setup, std::stop_token stop) : setup_(std::move(setup)), stop_(std::move(stop)) {
        orders_.retunes = setup_.retunesServed;
    }

    void step() {
        readOrders();
        if (orders_.job && (!shift_ || shift_->spec != jobSpec_)) {
            changeAlgorithm();
            return;
        }
        if (shift_) {
            followTuning();
        }
        const bool resting = Clock::now() < restUntil_;
        if (shift_ && !resting) {
            fill();
        }
        if (stop_.stop_requested()) {
            return;
        }
        if (shift_ && !shift_->pipeline.empty()) {
            collect();
        } else if (resting) {
            link().sleepUntil(stop_, restUntil_);
        } else {
            link().report([](WorkerStatus& status) { status.activity = Activity::Waiting; });
            link().sleepUntil(stop_, after(100ms));
        }
    }

private:
    WorkerLink& link() { return *setup_.link; }

    // A batch size or lane count is in one algorithm's units, and would cripple the one that follows it at a fork.
    [[nodiscard]] Tuning fixedTuning() const {
        Tuning tuning = orders_.tuning;
        if (jobSpec_.algorithm->name != orders_.tunedFor) {
            tuning.batch.reset();
            tuning.lanes.reset();
        }
        return tuning;
    }

    void readOrders() {
        const std::optional<Orders> fresh = link().takeOrders();
        if (!fresh) {
            return;
        }
        const Orders old = std::exchange(orders_, *fresh);
        if (orders_.job && orders_.job != old.job) {
            jobSpec_ = JobFeed::specOf(*orders_.job);
            awaitedJob_ = shift_ && !shift_->test && old.job ? std::optional(orders_.job->arrived) : std::nullopt;
        }
        retuneAsked_ |= orders_.retunes != old.retunes;
        if (!shift_ || shift_->spec != jobSpec_) {
            return;
        }
        if (orders_.tuning != old.tuning || orders_.autotune != old.autotune || retuneAsked_) {
            refused_.reset();
            link().report([](WorkerStatus& status) {
                status.refusal.clear();
                status.fallback.reset();
            });
            restartAutotune();
        } else if (orders_.tuneCancels != old.tuneCancels) {
            autotune_->cancel();
        }
    }

    void restartAutotune() {
        autotune_.emplace(setup_.device, shift_->spec, fixedTuning(), shift_->search->facts(), setup_.tuningCache);
        // The CPU has little to tune, and its rate moves with whatever else is running.
        const bool due = orders_.autotune && setup_.device->info().isGpu &&
                         autotune_->progress().phase == TuneProgress::Phase::Untuned;
        if (std::exchange(retuneAsked_, false) || due) {
            autotune_->start();
        }
    }

    void compileInBackground(const SearchSpec& spec, const Tuning& tuning) {
        compilingCap_ = tuning.registerCap;
        compiling_ = std::make_unique<BackgroundCall<KernelFacts>>(
            [device = setup_.device, spec, tuning] { return device->compile(spec, tuning); });
    }

    void changeAlgorithm() {
        shift_.reset();
        link().report([](WorkerStatus& status) { status.activity = Activity::Starting; });
        const Tuning tuning = std::exchange(setup_.fallback, {}).value_or(fixedTuning());
        compileInBackground(jobSpec_, tuning);
        while (!compiling_->ready(10ms)) {
            if (stop_.stop_requested()) {
                return;
            }
        }
        std::exchange(compiling_, nullptr)->take();
        shift_.emplace(setup_, jobSpec_, tuning);
        proven_.reset();
        provenCaps_.clear();
        refused_.reset();
        restartAutotune();
    }

    // Mining goes on with the old tuning while a new kernel compiles, and if the new tuning cannot work.
    void followTuning() {
        const Tuning wanted = autotune_->wanted();
        if (wanted == shift_->applied || wanted == refused_ || shift_->test) {
            return;
        }
        if (wanted.registerCap != shift_->applied.registerCap) {
            if (!compiling_ || compilingCap_ != wanted.registerCap) {
                compileInBackground(shift_->spec, wanted);
            }
            if (!compiling_->ready(1ms)) {
                return;
            }
        }
        const SearchSpec spec = shift_->spec;
        try {
            if (wanted.registerCap != shift_->applied.registerCap) {
                std::exchange(compiling_, nullptr)->take();
            }
            apply(spec, wanted);
        } catch (const Error& error) {
            fallBack(spec, wanted, error);
        }
    }

    void apply(const SearchSpec& spec, const Tuning& tuning) {
        if (shift_) {
            shift_->search->interrupt(Interruption::NewJob);
            while (!shift_->pipeline.empty()) {
                account(shift_->pipeline.collectOldest());
            }
        }
        if (!shift_ || !shift_->search->adjust(tuning)) {
            shift_.reset();
            shift_.emplace(setup_, spec, tuning);
        } else if (!provenCaps_.contains(tuning.registerCap)) {
            shift_->beginTest();
        } else {
            proven_ = tuning;
        }
        shift_->applied = tuning;
    }

    // Must be called while `error` is being handled.
    void fallBack(SearchSpec spec, Tuning failed, const Error& error) {
        const auto* const deviceError = dynamic_cast<const DeviceError*>(&error);
        if (!proven_ || *proven_ == failed ||
            (deviceError != nullptr && deviceError->cure() == DeviceError::Cure::NewProcess)) {
            throw;
        }
        if (autotune_->wanted() == failed && !autotune_->reject()) {
            refused_ = failed;
            log::warning(
                Text::tr("%1 keeps its old settings. %2").arg(setup_.device->info().label(), messageOf(error)));
            link().report([&](WorkerStatus& status) {
                status.refusal = messageOf(error);
                status.fallback = proven_;
            });
        }
        if (shift_) {
            shift_->test.reset();
        }
        apply(spec, Tuning(*proven_));
    }

    void fill() {
        const double load = orders_.loadPercent / 100.0;
        if (!shift_->test) {
            shift_->feed.setJob(orders_.job);
            shift_->feed.feed(shift_->search->facts().expectedRate * load, orders_.sharesPerSecond);
        }
        // Under a load limit the device rests after each batch, so none may be queued behind it.
        filledAt_ = Clock::now();
        shift_->pipeline.fill(launchTimeOf(shift_->applied), load < 1 ? 1 : kSlots);
        link().repeatInterruption();
    }

    void collect() {
        const BatchResult batch = shift_->pipeline.collectOldest();
        if (stop_.stop_requested()) {
            account(batch);
            return;
        }
        if (orders_.loadPercent < 100) {
            restUntil_ =
                filledAt_ + std::chrono::duration_cast<Clock::duration>(batch.busy * 100 / orders_.loadPercent);
        }
        if (!shift_->test && orders_.job && shift_->applied == autotune_->wanted()) {
            autotune_->observe(batch, shift_->search->facts());
        }
        account(batch);
        try {
            if (shift_->test && shift_->test->passedBy(batch)) {
                shift_->test.reset();
                provenCaps_.insert(shift_->applied.registerCap);
                proven_ = shift_->applied;
            }
        } catch (const Error& error) {
            fallBack(shift_->spec, shift_->applied, error);
        }
    }

    void account(const BatchResult& batch) {
        const JobFeed::Harvest harvest = shift_->feed.harvest(batch);
        const bool mining = !shift_->test;
        busy_ += batch.busy;
        idle_ += batch.idle;
        const SearchFacts facts = shift_->search->facts();
        TuneProgress tuning = autotune_->progress();
        link().report([&](WorkerStatus& status) {
            if (mining || proven_) {
                status.activity = Activity::Mining;
                status.effort += batch.effort;
            }
            if (harvest.validHashes > 0) {
                status.tally = {status.tally.hashes + harvest.validHashes, status.heartbeat, busy_, idle_};
            }
            if (harvest.newestJob && awaitedJob_ && orders_.job == shift_->feed.job()) {
                status.longestJobDelay =
                    std::max(status.longestJobDelay, since(*std::exchange(awaitedJob_, {})) - batch.busy);
            }
            if (!mining || (!tuning.running() && shift_->applied != autotune_->wanted())) {
                status.settledAt = after(2 * facts.timePerHash);
            }
            status.algorithm = shift_->spec.algorithm;
            status.rolled = shift_->spec.rolled;
            status.facts = facts;
            status.lostCandidates += batch.lostCandidates;
            status.tightened = shift_->feed.tightened();
            status.laneProgress = batch.laneProgress;
            status.poolFill = batch.poolFill;
            status.tuning = std::move(tuning);
        });
    }

    WorkerSetup setup_;
    std::stop_token stop_;
    Orders orders_;
    SearchSpec jobSpec_;
    std::optional<Clock::time_point> awaitedJob_;

    std::optional<Shift> shift_;
    std::optional<Autotune> autotune_;
    bool retuneAsked_ = false;
    std::unique_ptr<BackgroundCall<KernelFacts>> compiling_;
    std::optional<u32> compilingCap_;
    std::set<std::optional<u32>> provenCaps_; // whose kernels have passed the known-answer test
    std::optional<Tuning> proven_;            // the last that worked
    std::optional<Tuning> refused_;

    Clock::time_point filledAt_;
    Clock::time_point restUntil_;
    Seconds busy_{};
    Seconds idle_{};
};

} // namespace

void runWorker(const WorkerSetup& setup, const std::stop_token& stop) {
    const std::stop_callback onStop(stop, [&setup] { setup.link->interrupt(Interruption::Stop); });
    try {
        Worker worker(setup, stop);
        while (!stop.stop_requested()) {
            worker.step();
        }
    } catch (const std::exception& error) {
        const auto* const deviceError = dynamic_cast<const DeviceError*>(&error);
        setup.link->report([&](WorkerStatus& status) {
            status.failure = {messageOf(error),
                              deviceError != nullptr ? std::optional(deviceError->cure()) : std::nullopt};
        });
    }
}

} // namespace adit
