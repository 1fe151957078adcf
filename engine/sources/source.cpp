#include "engine/sources/source.h"

#include "engine/base/error.h"
#include "engine/base/log.h"
#include "engine/base/text.h"

namespace adit {

void Source::end(const Ending& ending) {
    if (!std::exchange(ended_, true)) {
        expireJobs(0s);
        emit ended(ending);
        disconnect();
    }
}

void Source::publish(const std::shared_ptr<Job>& job, NonceSpace space) {
    constexpr std::size_t kMaxLiveJobs = 64;
    if (jobs_.size() == kMaxLiveJobs) {
        jobs_.front()->expireWithin(0s);
        jobs_.pop_front();
    }
    jobs_.push_back(job);
    const QByteArray header = job->header(0);
    try {
        if (job->algorithm->vet) {
            job->algorithm->vet(header);
        }
    } catch (const InputError& error) {
        emit stalled(Text::tr("Refused a job: %1").arg(messageOf(error)));
        return;
    }
    job->nonces = setup_.cursors->cursorFor(header, space);
    emit jobArrived(job);
}

void Source::expireJobs(Seconds grace) {
    std::erase_if(jobs_, [grace](const JobPtr& job) {
        job->expireWithin(grace);
        return job->expired();
    });
}

JobPtr Source::newestJob() const {
    return !jobs_.empty() && jobs_.back()->nonces && !jobs_.back()->expired() ? jobs_.back() : nullptr;
}

void Source::warn(const QString& line) const {
    log::warning(setup_.endpoint.toString() + ": " + line);
}

QString Source::quoted(QString text) const {
    // Shorter ones, like the customary "x", are no secret and would blot out ordinary words.
    constexpr qsizetype kShortestSecret = 4;
    if (setup_.pool.password.size() >= kShortestSecret) {
        text.replace(setup_.pool.password, "***");
    }
    return printable(text);
}

void Source::guarded(const std::function<void()>& handler) {
    try {
        if (!ended_) {
            handler();
        }
    } catch (const Error& error) {
        end({quoted(Text::tr("Unusable message: %1").arg(messageOf(error)))});
    }
}

} // namespace adit
