#include "engine/mining/job_feed.h"

#include "engine/pow/bitcoin/header.h"
#include "engine/supervision/worker_link.h"

namespace adit {
namespace {

std::vector<u32> versionsFor(const Job& job, const QByteArray& header) {
    return bitcoin::rolledVersions(header, job.versionMask & job.algorithm->rollableVersionBits);
}

} // namespace

JobFeed::JobFeed(Search& search, QString finder, ShareChecker::Inbox inbox)
    : Feed(search), finder_(std::move(finder)), inbox_(std::move(inbox)) {}

SearchSpec JobFeed::specOf(const Job& job) {
    const QByteArray header = job.header(0);
    return {job.algorithm, job.algorithm->kernelHeaderBytes(header), !versionsFor(job, header).empty()};
}

void JobFeed::setJob(JobPtr job) {
    if (job == job_) {
        return;
    }
    job_ = std::move(job);
    drain();
}

void JobFeed::drain() {
    for (const auto& [id, assignment] : assignments_) {
        search().retire(id, Retirement::Drain);
    }
}

void JobFeed::supply(const Orders& orders) {
    setJob(orders.job);
    for (const auto& [id, assignment] : assignments_) {
        if (assignment.job->expired()) {
            search().retire(id, Retirement::Abort);
        }
    }
    if (!job_ || job_->expired()) {
        return;
    }
    const double rate = search().facts().expectedRate * orders.loadPercent / 100;
    const Uint256 easiest = targetForHashes(rate / orders.sharesPerSecond);
    // What waits was sized and tightened for an earlier guess at the rate, which may have been far too high.
    if (tightened_ && rate < suppliedAtRate_ / 4) {
        drain();
    }
    tightened_ = easiest < job_->target;
    while (const u64 wanted = search().noncesWanted()) {
        const std::optional<NonceRun> run = job_->nonces->take(wanted);
        if (!run) {
            return;
        }
        suppliedAtRate_ = rate;
        const QByteArray header = job_->header(run->roll);
        Work work{newWorkId(), header,     std::min(easiest, job_->target),
                  run->first,  run->count, versionsFor(*job_, header)};
        assignments_[work.id] = {job_, run->roll, header, work.versions};
        search().add(std::move(work));
    }
}

Feed::Credit JobFeed::take(const BatchResult& batch, const Orders& orders) {
    for (const Candidate& candidate : batch.candidates) {
        if (const auto found = assignments_.find(candidate.work); found != assignments_.end()) {
            const Assignment& from = found->second;
            inbox_({from.job, from.roll, candidate.nonce,
                    from.versions.empty() ? from.header
                                          : bitcoin::withVersion(from.header, from.versions.at(candidate.versionIndex)),
                    candidate.digest, finder_});
        }
    }
    Credit credit;
    for (const WorkProgress& progress : batch.progress) {
        if (const auto found = assignments_.find(progress.work); found != assignments_.end()) {
            const Assignment& from = found->second;
            credit.validHashes += from.job->expired() ? 0 : progress.nonces * std::max<u64>(from.versions.size(), 1);
            credit.newestJob |= from.job == orders.job;
        }
    }
    for (const WorkId id : batch.ended) {
        assignments_.erase(id);
    }
    return credit;
}

} // namespace adit
