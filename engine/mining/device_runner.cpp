#include "engine/mining/device_runner.h"

#include "engine/base/log.h"
#include "engine/base/text.h"

namespace adit {
namespace {

constexpr int kMaxFailuresInARow = 5;
constexpr std::size_t kMaxWrongHashes = 3;

} // namespace

DeviceRunner::DeviceRunner(DevicePtr device, TuningCache tuningCache, WatchdogTimes times)
    : device_(std::move(device)), tuningCache_(std::move(tuningCache)), times_(times),
      sensorThread_(
          [device = device_, box = sensorBox_](const std::stop_token& stop) {
              do {
                  const Sensors read = device->readSensors();
                  const std::scoped_lock lock(box->mutex);
                  box->latest = read;
              } while (sleepUnlessStopped(stop, 1s));
          },
          50ms) {}

void DeviceRunner::begin(ShareChecker::Inbox inbox) {
    end();
    inbox_ = std::move(inbox);
    verdict_.reset();
    problem_.clear();
    failuresInARow_ = 0;
    retryAt_ = {};
    wrongHashes_.reset();
    effort_ = 0;
    retunesServed_ = 0;
    fallback_.reset();
}

void DeviceRunner::end() {
    stopWorker();
    inbox_ = nullptr;
    orders_ = {};
    meter_.reset();
}

void DeviceRunner::order(const Orders& orders, const Rules& rules, bool paused) {
    if (std::exchange(orders_, orders).tuning != orders.tuning) {
        fallback_.reset();
    }
    rules_ = rules;
    paused_ = paused;
    if (worker_ && !stopAskedAt_) {
        link_->order(orders);
    }
}

void DeviceRunner::stopWorker() {
    if (worker_ && !stopAskedAt_) {
        readWorker();
        stopAskedAt_ = Clock::now();
        worker_->requestStop();
    }
}

QString DeviceRunner::tick() {
    watchHeat();
    if (worker_) {
        const bool ended = worker_->finished();
        readWorker();
        if (ended) {
            onWorkerEnded();
        }
    }
    if (!inRun() || paused_ || hot_ || failed()) {
        stopWorker();
    } else if (!worker_ && Clock::now() >= retryAt_) {
        link_ = std::make_shared<WorkerLink>();
        link_->order(orders_);
        startedAt_ = Clock::now();
        const WorkerSetup setup{device_, link_, inbox_, tuningCache_, retunesServed_, fallback_};
        worker_ = std::make_unique<BackgroundThread>([setup](const std::stop_token& stop) { runWorker(setup, stop); },
                                                     times_.stopping);
    }
    if (state() == DeviceState::Mining) {
        meter_.sample(status_.heartbeat, effort_);
    } else if (state() == DeviceState::Starting) {
        meter_.reset();
    } else if (inRun()) {
        meter_.sample(Clock::now(), effort_);
    }
    return std::exchange(untold_, {});
}

void DeviceRunner::readWorker() {
    const WorkerStatus before = std::exchange(status_, link_->status());
    if (!stopAskedAt_) {
        effort_ += status_.effort - before.effort;
        lostCandidates_ += status_.lostCandidates - before.lostCandidates;
        retunesServed_ = status_.algorithm != nullptr ? orders_.retunes : retunesServed_;
        fallback_ = status_.fallback ? status_.fallback : fallback_;
    }
    if (status_.algorithm != before.algorithm && before.algorithm != nullptr) {
        meter_.reset();
    }
    const Seconds silence = since(status_.heartbeat);
    if (failed()) {
        return;
    }
    if (silence > times_.notResponding) {
        problem_ = Text::tr("It has not responded for %1").arg(formatDuration(silence));
        if (std::exchange(verdict_, DeviceState::NotResponding) != DeviceState::NotResponding) {
            untold_ = problem_;
        }
        // A CPU thread is only ever starved by other work, and comes back by itself.
        if (silence > times_.givenUp && device_->info().isGpu) {
            needsNewProcess_ = true;
            fail(problem_);
        }
    } else if (verdict_ == DeviceState::NotResponding || status_.activity == WorkerStatus::Activity::Mining) {
        verdict_.reset();
        problem_.clear();
    }
}

void DeviceRunner::onWorkerEnded() {
    const std::optional<WorkerStatus::Failure> failure = std::exchange(status_, {}).failure;
    worker_.reset();
    link_.reset();
    if (std::exchange(stopAskedAt_, {}) || !failure) {
        return;
    }
    using enum DeviceError::Cure;
    failuresInARow_ = since(startedAt_) > 10min ? 1 : failuresInARow_ + 1;
    // Memory comes back when the other program ends, however long that takes.
    if (failure->cure == FreeMemory || (failure->cure == NewSearch && failuresInARow_ < kMaxFailuresInARow)) {
        retryAt_ = after(times_.retry * std::min(failuresInARow_, kMaxFailuresInARow));
        problem_ = failure->message;
        if (std::exchange(verdict_, DeviceState::Recovering) != DeviceState::Recovering) {
            untold_ = problem_;
        }
    } else {
        needsNewProcess_ = failure->cure.has_value();
        fail(failure->message);
    }
}

void DeviceRunner::fail(const QString& reason) {
    verdict_ = DeviceState::Failed;
    untold_ = problem_ = reason;
}

void DeviceRunner::recordCheck(bool right) {
    wrongHashes_ <<= 1;
    wrongHashes_[0] = !right;
    if (wrongHashes_.count() >= kMaxWrongHashes && !failed()) {
        fail(Text::tr(
            "It returns wrong hashes, and has been taken out. Lower any overclock, and check its cooling and power."));
    }
}

void DeviceRunner::watchHeat() {
    {
        const std::scoped_lock lock(sensorBox_->mutex);
        sensors_ = sensorBox_->latest;
    }
    const double celsius = sensors_.celsius.value_or(0);
    const bool hot =
        inRun() && rules_.heatLimit && (hot_ ? celsius > rules_.resumeCelsius : celsius >= rules_.pauseCelsius);
    if (!std::exchange(hot_, hot) && hot) {
        untold_ =
            Text::tr("It reached %1 °C, and rests until it is down to %2 °C").arg(celsius).arg(rules_.resumeCelsius);
    }
}

DeviceState DeviceRunner::state() const {
    using enum DeviceState;
    if (verdict_ == Failed || verdict_ == NotResponding) {
        // A hung card keeps that name for as long as it hangs.
        return worker_ && since(status_.heartbeat) > times_.notResponding ? NotResponding : *verdict_;
    }
    if (!inRun()) {
        return Off;
    }
    if (paused_ || hot_) {
        return paused_ ? Paused : Cooling;
    }
    if (verdict_ || stopAskedAt_) {
        return verdict_.value_or(Starting);
    }
    return status_.activity == WorkerStatus::Activity::Mining    ? Mining
           : status_.activity == WorkerStatus::Activity::Waiting ? Waiting
                                                                 : Starting;
}

DeviceSnapshot DeviceRunner::snapshot() const {
    DeviceSnapshot snapshot{device_->info(),     state(), problem_, meter_.rates(),
                            meter_.rateOver(2s), effort_, sensors_, stopAskedAt_ ? WorkerStatus{} : status_};
    if (snapshot.state != DeviceState::Mining) {
        snapshot.rates.now = snapshot.recentRate = 0;
    }
    if (snapshot.state == DeviceState::NotResponding) {
        snapshot.rates = {0, 0, 0, 0};
    }
    return snapshot;
}

} // namespace adit
