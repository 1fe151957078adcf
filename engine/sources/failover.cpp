#include "engine/sources/failover.h"

#include "engine/base/error.h"
#include "engine/base/log.h"
#include "engine/base/text.h"
#include "engine/sources/factory.h"

#include <QRandomGenerator>
#include <QTimer>

#include <set>

namespace adit {

struct Failover::Link {
    SourceSetup setup;
    std::unique_ptr<Source> source;
    JobPtr job;
    std::deque<std::weak_ptr<const Job>> jobs; // that shares may still come for
    std::set<u64> unanswered;
    Clock::time_point workingSince;
    QString problem; // empty until it fails, and again once it has a job
    bool hopeless = false;
    int refusals = 0;
    quint16 redirectPort = 0;
    Milliseconds backoff{};
    QTimer retry;
    QTimer firstJob;
    QTimer probation;
};

Failover::Failover(const std::vector<SourceSetup>& setups) {
    for (const SourceSetup& setup : setups) {
        Link& link = *links_.emplace_back(std::make_unique<Link>());
        link.setup = setup;
        for (QTimer* timer : {&link.retry, &link.firstJob, &link.probation}) {
            timer->setSingleShot(true);
        }
        connect(&link.retry, &QTimer::timeout, this, &Failover::reconsider);
        connect(&link.probation, &QTimer::timeout, this, &Failover::reconsider);
        connect(&link.firstJob, &QTimer::timeout, this, [&link] {
            link.source->end(
                {Text::tr("No work came within %1").arg(formatDuration(link.firstJob.intervalAsDuration()))});
        });
    }
}

Failover::~Failover() = default;

void Failover::reconsider() {
    Link* best = nullptr;
    bool othersNeeded = true;
    for (const auto& link : links_) {
        if (best != nullptr) {
            close(*link);
        } else if (link->job &&
                   (!link->probation.isActive() || active_ == nullptr || !active_->job || active_ == link.get())) {
            best = link.get();
        } else if (othersNeeded) {
            if (!link->source && !link->hopeless && !link->retry.isActive()) {
                connectTo(*link);
            }
            othersNeeded = !link->problem.isEmpty();
        }
    }
    if (std::exchange(active_, best) != best && best != nullptr) {
        log::info(Text::tr("Connected to %1").arg(best->setup.toString()));
    }
    if (const JobPtr job = best != nullptr ? best->job : nullptr; std::exchange(announced_, job) != job) {
        emit jobChanged(job);
    }
    if (std::ranges::all_of(links_, [](const auto& link) { return link->hopeless; })) {
        emit gaveUp(links_.front()->problem);
    }
}

void Failover::connectTo(Link& link) {
    SourceSetup setup = link.setup;
    if (const quint16 port = std::exchange(link.redirectPort, 0); port != 0) {
        setup.endpoint.port = port;
    }
    try {
        link.source = makeSource(std::move(setup));
    } catch (const Error& error) {
        link.problem = messageOf(error);
        link.hopeless = true;
        return;
    }
    Source* const source = link.source.get();
    connect(source, &Source::jobArrived, this, [this, &link](const JobPtr& job) { onJob(link, job); });
    connect(source, &Source::stalled, this, [this, &link](const QString& reason) { onStalled(link, reason); });
    connect(source, &Source::answered, this,
            [this, &link](u64 id, Outcome outcome, const QString& reason) { onAnswer(link, id, outcome, reason); });
    connect(source, &Source::blockAccepted, this, &Failover::blockAccepted);
    connect(source, &Source::ended, this, [this, &link](const Ending& ending) { onEnded(link, ending); });
    link.firstJob.start(link.setup.timeouts.reply * 3 / 2);
    // Later, so that a failure at the first step does not come back into reconsider().
    QTimer::singleShot(0, source, &Source::start);
}

void Failover::onJob(Link& link, const JobPtr& job) {
    if (!std::exchange(link.job, job)) {
        link.workingSince = Clock::now();
        link.probation.start(link.setup.timeouts.probation);
    }
    std::erase_if(link.jobs, [](const auto& known) { return known.expired(); });
    link.jobs.push_back(job);
    link.firstJob.stop();
    link.problem.clear();
    link.backoff = {};
    reconsider();
}

void Failover::onStalled(Link& link, const QString& reason) {
    link.firstJob.stop();
    link.job.reset();
    if (std::exchange(link.problem, reason) != reason) {
        log::warning(link.setup.endpoint.toString() + ": " + reason);
    }
    reconsider();
}

void Failover::submit(const Share& share) {
    for (const auto& link : links_) {
        if (std::ranges::any_of(link->jobs, [&](const auto& job) { return job.lock() == share.job; })) {
            link->unanswered.insert(share.id);
            link->source->submit(share);
            return;
        }
    }
    emit answered(share.id, Outcome::Stale, {});
}

void Failover::onAnswer(Link& link, u64 shareId, Outcome outcome, const QString& reason) {
    if (link.unanswered.erase(shareId) == 0) {
        return;
    }
    emit answered(shareId, outcome, reason);
    // Stale shares come in honest bursts at each new block, so they count for less.
    constexpr int kStalePerReject = 10;
    link.refusals =
        outcome == Outcome::Accepted ? 0 : link.refusals + (outcome == Outcome::Stale ? 1 : kStalePerReject);
    if (link.refusals >= kRejectRun * kStalePerReject) {
        const QString text =
            Text::tr("It has refused a run of shares (%1). Check the coin and the algorithm, and look for "
                     "an update: the chain may have forked.")
                .arg(reason);
        emit alarm(link.setup.endpoint.toString() + ": " + text);
        link.source->end(
            {text, links_.size() > 1 ? link.setup.timeouts.afterRejects : link.setup.timeouts.longestRetry});
    }
}

void Failover::onEnded(Link& link, const Ending& ending) {
    const Timeouts& timeouts = link.setup.timeouts;
    ++failures_;
    link.problem = ending.reason;
    link.hopeless = ending.hopeless;
    link.redirectPort = ending.nextPort;
    link.backoff = std::clamp(2 * link.backoff, timeouts.firstRetry, timeouts.longestRetry);
    // The jitter keeps a farm from coming back all at once.
    const Seconds delay =
        std::max<Seconds>(link.backoff * (1 - QRandomGenerator::global()->bounded(0.25)), ending.leastDelay);
    QString line = link.setup.endpoint.toString() + ": " + ending.reason;
    if (!ending.hopeless) {
        link.retry.start(std::chrono::ceil<Milliseconds>(delay));
        line += ' ' + Text::tr("(next try in %1)").arg(formatDuration(delay));
    }
    log::warning(line);
    close(link);
    reconsider();
}

void Failover::close(Link& link) {
    if (link.source) {
        link.source->disconnect(this);
        link.source->end({});
        link.source.release()->deleteLater();
    }
    link.job.reset();
    link.jobs.clear();
    link.refusals = 0;
    link.firstJob.stop();
    for (const u64 shareId : std::exchange(link.unanswered, {})) {
        emit answered(shareId, Outcome::Unanswered, link.problem);
    }
}

SourceStatus Failover::status() const {
    const auto trying =
        std::ranges::find_if(links_, [](const auto& link) { return link->source && link->problem.isEmpty(); });
    const Link& link = active_ != nullptr ? *active_ : trying != links_.end() ? **trying : *links_.front();
    using enum SourceStatus::State;
    return {.state = link.job                 ? Connected
                     : link.hopeless          ? Failed
                     : link.problem.isEmpty() ? Connecting
                                              : Waiting,
            .name = link.setup.endpoint.toString(),
            .payee = link.setup.payee(),
            .practice = link.setup.endpoint.kind == Endpoint::Kind::Practice,
            .tls = link.setup.endpoint.tls,
            .onBackup = &link != links_.front().get(),
            .problem = links_.front()->problem,
            .retryIn = std::max(link.retry.remainingTimeAsDuration(), 0ms),
            .connectedFor = link.job ? since(link.workingSince) : 0s,
            .failures = failures_};
}

} // namespace adit
