#include "engine/mining/engine.h"

#include "engine/base/log.h"
#include "engine/base/text.h"
#include "engine/sources/factory.h"

namespace adit {
namespace {

double guessedRate(const Algorithm& algorithm, const DeviceInfo& device) {
    return device.isGpu ? algorithm.guessGpuRate(device.memoryBytes) : algorithm.typicalCpuRate;
}

} // namespace

Engine::Engine(EngineSetup setup) : setup_(std::move(setup)), ticker_(new QTimer(this)) {
    connect(ticker_, &QTimer::timeout, this, &Engine::tick);
}

Engine::~Engine() {
    // All are told before any is waited for.
    for (const auto& runner : runners_) {
        runner->end();
    }
}

void Engine::discover() {
    hardware_ = setup_.findHardware();
    for (const DevicePtr& device : hardware_.devices) {
        runners_.push_back(std::make_unique<DeviceRunner>(device, TuningCache(setup_.tuningFolder), setup_.watchdog));
    }
    snapshot_.gpuProblem = hardware_.gpuProblem;
    emit hardwareFound(hardware_);
    tick();
}

void Engine::start(const Plan& plan) {
    std::vector<DevicePtr> devices;
    std::vector<SourceSetup> sources;
    try {
        plan.checkRules();
        devices = plan.devices(hardware_);
        sources = plan.sources();
    } catch (const InputError& error) {
        if (desk_) {
            tell(Notice::Kind::Fault, messageOf(error));
        } else {
            ++snapshot_.run;
            snapshot_.failure = messageOf(error);
            snapshot_.badInput = true;
            publish();
        }
        return;
    }
    const bool goesOn = desk_ && plan_.sameSources(plan);
    plan_ = plan;
    if (!goesOn) {
        const bool paused = snapshot_.pausedByUser;
        endRun({});
        beginRun(std::move(sources), devices);
        snapshot_.pausedByUser = paused;
    }
    for (const auto& runner : runners_) {
        if (std::ranges::count(devices, runner->device()) == 0) {
            runner->end();
        } else if (!runner->inRun() || runner->failed()) {
            runner->begin(desk_->checker().inbox());
        }
    }
    tick();
}

void Engine::beginRun(std::vector<SourceSetup> sources, const std::vector<DevicePtr>& devices) {
    const Algorithm& algorithm = *sources.front().algorithm;
    for (SourceSetup& source : sources) {
        for (const DevicePtr& device : devices) {
            source.expectedRate += guessedRate(algorithm, device->info());
        }
        if (const QString doubt = doubtAbout(source); !doubt.isEmpty()) {
            log::warning(doubt);
        }
    }
    for (const auto& runner : runners_) {
        runner->begin({});
    }
    snapshot_ = {.gpuProblem = hardware_.gpuProblem, .run = snapshot_.run + 1, .algorithm = &algorithm};
    startedAt_ = Clock::now();
    retunes_ = plan_.retune ? 1 : 0;
    log::info(sources.front().endpoint.kind == Endpoint::Kind::Practice
                  ? Text::tr("Mining %1 on Practice, which earns nothing").arg(algorithm.name)
                  : Text::tr("Mining %1 on %2").arg(algorithm.name, sources.front().endpoint.toString()));
    if (!hardware_.gpuProblem.isEmpty() && plan_.deviceIds.isEmpty()) {
        log::warning(devices.front()->info().isGpu ? hardware_.gpuProblem
                                                   : Text::tr("%1 Adit mines on the CPU.").arg(hardware_.gpuProblem));
    }

    desk_ = std::make_unique<ShareDesk>(sources);
    const Failover* const failover = &desk_->sources();
    connect(failover, &Failover::jobChanged, this, &Engine::onJob);
    connect(failover, &Failover::alarm, this, [this](const QString& text) { tell(Notice::Kind::Fault, text); });
    connect(failover, &Failover::blockAccepted, this,
            [this](const QString& block) { tell(Notice::Kind::Block, Text::tr("Found a block: %1").arg(block)); });
    connect(failover, &Failover::gaveUp, this, [this](const QString& reason) { failSoon(reason); });
    connect(desk_.get(), &ShareDesk::deviceChecked, this, [this](const QString& id, bool right) {
        for (const auto& runner : runners_) {
            if (runner->device()->info().id == id) {
                runner->recordCheck(right);
            }
        }
    });
    desk_->sources().start();
}

// The caller is part of what will be destroyed.
void Engine::failSoon(const QString& reason) {
    QTimer::singleShot(0, this, [this, reason, run = snapshot_.run] {
        if (desk_ && run == snapshot_.run) {
            endRun(reason);
            tick();
        }
    });
}

void Engine::stop() {
    endRun({});
    tick();
}

void Engine::endRun(const QString& failure) {
    if (!desk_) {
        return;
    }
    for (const auto& runner : runners_) {
        runner->end();
    }
    desk_->ledger().settleAll(Outcome::Unanswered);
    snapshot_.shares = desk_->ledger().totals();
    snapshot_.failure = failure;
    desk_.reset();
    job_.reset();
    snapshot_.pausedByUser = false;
    if (failure.isEmpty()) {
        log::info(Text::tr("Stopped"));
    } else {
        tell(Notice::Kind::Fault, Text::tr("Mining stopped. %1").arg(failure));
    }
}

void Engine::setPaused(bool paused) {
    snapshot_.pausedByUser = paused && desk_;
    tick();
}

void Engine::retune() {
    ++retunes_;
    sendOrders();
}

void Engine::cancelTuning() {
    ++tuneCancels_;
    sendOrders();
}

void Engine::testConnection(const Plan& plan) {
    try {
        probeSource(plan.sources().front(), this,
                    [this](bool works, const QString& detail) { emit connectionTested(works, detail); });
    } catch (const Error& error) {
        emit connectionTested(false, messageOf(error));
    }
}

void Engine::onJob(const JobPtr& job) {
    if (job) {
        try {
            desk_->checker().expect(*job->algorithm);
        } catch (const Error& error) {
            failSoon(messageOf(error));
            return;
        }
        if (std::exchange(snapshot_.algorithm, job->algorithm)->name != job->algorithm->name) {
            log::info(Text::tr("The chain's jobs are for %1, so Adit mines that").arg(job->algorithm->name));
        }
        snapshot_.difficulty = difficultyOf(*job->algorithm, job->target);
        snapshot_.hashesPerShare = expectedHashes(job->target);
    }
    job_ = job;
    sendOrders();
}

QString Engine::reasonToPause() const {
    const Rules& rules = plan_.rules;
    if (snapshot_.pausedByUser) {
        return Text::tr("Paused");
    }
    if (!rules.timetable.allows(QDateTime::currentDateTime())) {
        return Text::tr("Paused outside the timetable");
    }
    if (rules.onlyOnMains && setup_.onMainsPower && setup_.onMainsPower() == false) {
        return Text::tr("Paused on battery power");
    }
    if (rules.onlyWhenIdle && idleTime_ && *idleTime_ < std::chrono::minutes(rules.idleMinutes)) {
        return Text::tr("Paused while the computer is in use");
    }
    return {};
}

void Engine::sendOrders() {
    double totalRate = 0;
    for (const auto& runner : runners_) {
        totalRate += runner->expectedRate();
    }
    for (const auto& runner : runners_) {
        if (!runner->inRun()) {
            continue;
        }
        // Each gets the part of the pool's patience that matches its speed.
        const double part = runner->expectedRate() > 0
                                ? runner->expectedRate() / totalRate
                                : 1.0 / static_cast<double>(std::ranges::count_if(runners_, &DeviceRunner::inRun));
        runner->order({job_, job_ ? part * desk_->sharesPerSecond(*job_) : 1, plan_.tuningFor(runner->device()->info()),
                       algorithmNamed(plan_.profile.algorithm).name, plan_.rules.loadPercent, plan_.rules.autotune,
                       retunes_, tuneCancels_},
                      plan_.rules, !snapshot_.pauseReason.isEmpty());
    }
}

void Engine::tick() {
    const QString pauseReason = desk_ ? reasonToPause() : QString();
    if (std::exchange(snapshot_.pauseReason, pauseReason) != pauseReason && desk_) {
        log::info(pauseReason.isEmpty() ? Text::tr("Resumed") : pauseReason);
    }
    sendOrders();
    tendDevices();
    const bool windingDown = std::ranges::any_of(runners_, &DeviceRunner::windingDown);
    using enum Snapshot::State;
    const Snapshot::State state = desk_ ? (pauseReason.isEmpty() ? Running : Paused) : windingDown ? Stopping : Stopped;
    if (std::exchange(snapshot_.state, state) != state || !windingDown || since(publishedAt_) >= kSnapshotInterval) {
        publish();
    }
    ticker_->start(windingDown ? 4ms : kSnapshotInterval);
}

void Engine::tendDevices() {
    QString lastProblem;
    bool anyLeft = false;
    bool restart = false;
    for (const auto& runner : runners_) {
        if (const QString fault = runner->tick(); !fault.isEmpty()) {
            tell(Notice::Kind::Fault, runner->device()->info().label() + ": " + fault);
        }
        if (runner->inRun()) {
            desk_->ledger().countDropped(runner->takeLostCandidates());
            restart |= runner->needsNewProcess();
            anyLeft |= !runner->failed();
            lastProblem = runner->failed() ? runner->snapshot().problem : lastProblem;
        }
    }
    if (restart && setup_.mayRestartProcess() && !std::exchange(restartAsked_, true)) {
        emit restartNeeded();
    } else if (desk_ && !anyLeft) {
        endRun(Text::tr("No device is left. %1").arg(lastProblem));
    }
}

void Engine::tell(Notice::Kind kind, const QString& text) {
    (kind == Notice::Kind::Fault ? log::error : log::info)(text);
    emit noticed({kind, text});
}

void Engine::publish() {
    const Seconds elapsed = Clock::now() - std::exchange(publishedAt_, Clock::now());
    snapshot_.devices.clear();
    for (const auto& runner : runners_) {
        snapshot_.devices.push_back(runner->snapshot());
    }
    if (desk_) {
        snapshot_.source = desk_->sources().status();
        snapshot_.shares = desk_->ledger().totals();
        snapshot_.uptime = since(startedAt_);
        snapshot_.highestRate = std::max(snapshot_.highestRate, snapshot_.rates().tenSeconds);
        snapshot_.kilowattHours += snapshot_.watts().value_or(0) * elapsed.count() / 3.6e6;
    }
    if (snapshot_.tightened() && (!tightenedToldAt_ || since(*tightenedToldAt_) > 10min) &&
        !snapshot_.source.practice) {
        tightenedToldAt_ = Clock::now();
        log::warning(describeTightening());
    }
    emit snapshotReady(snapshot_);
}

} // namespace adit
