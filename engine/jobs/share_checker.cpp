#include "engine/jobs/share_checker.h"

#include "engine/base/error.h"
#include "engine/base/log.h"

#include <QCoreApplication>

#include <condition_variable>

namespace adit {

struct ShareChecker::Queues {
    std::mutex mutex;
    std::condition_variable_any changed;
    std::deque<Share> blocks;
    std::deque<Share> shares;
    std::shared_ptr<Hasher> hasher; // held to keep its memory
    bool warmUp = false;
    bool checking = false;
    ShareChecker* checker = nullptr;
    std::vector<std::pair<Share, Finding>> findings;

    // With the mutex held. One event fetches all that has gathered by the time that it is handled.
    void report(Share share, Finding finding) {
        if (findings.empty()) {
            QCoreApplication::postEvent(checker, new QEvent(QEvent::User));
        }
        findings.emplace_back(std::move(share), finding);
    }
};

ShareChecker::ShareChecker(QObject* parent) : QObject(parent), queues_(std::make_shared<Queues>()) {
    queues_->checker = this;
    thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
}

ShareChecker::~ShareChecker() {
    skipSlowChecks();
    thread_ = {};
    const std::scoped_lock lock(queues_->mutex);
    queues_->checker = nullptr;
    queues_->hasher.reset();
}

void ShareChecker::expect(const Algorithm& algorithm) {
    const std::shared_ptr<Hasher> hasher = Hasher::of(algorithm);
    const std::scoped_lock lock(queues_->mutex);
    if (std::exchange(queues_->hasher, hasher) != hasher) {
        queues_->warmUp = true;
        queues_->changed.notify_one();
    }
}

double ShareChecker::checksPerSecond() const {
    const std::scoped_lock lock(queues_->mutex);
    return queues_->hasher ? queues_->hasher->hashesPerSecond() : 1;
}

bool ShareChecker::idle() const {
    const std::scoped_lock lock(queues_->mutex);
    return !queues_->checking && queues_->blocks.empty() && queues_->shares.empty() && queues_->findings.empty();
}

ShareChecker::Inbox ShareChecker::inbox() const {
    return [queues = queues_](Share share) {
        const std::size_t limit = share.job->algorithm->kind->mostWaitingChecks;
        const std::scoped_lock lock(queues->mutex);
        if (queues->checker == nullptr) {
            return;
        }
        if (share.mayBeBlock()) {
            queues->blocks.push_back(std::move(share));
        } else if (queues->shares.size() < limit) {
            queues->shares.push_back(std::move(share));
        } else {
            queues->report(std::move(share), Finding::Overloaded);
        }
        queues->changed.notify_one();
    };
}

void ShareChecker::run(const std::stop_token& stop) {
    Queues& queues = *queues_;
    std::unique_lock lock(queues.mutex);
    // After a stop this goes on until the queues are empty, so that no block is left behind.
    while (queues.changed.wait(lock, stop,
                               [&] { return queues.warmUp || !queues.blocks.empty() || !queues.shares.empty(); })) {
        if (std::exchange(queues.warmUp, false)) {
            const std::shared_ptr<Hasher> hasher = queues.hasher;
            lock.unlock();
            hasher->warmUp(skipping_.get_token());
            lock.lock();
        } else {
            std::deque<Share>& queue = queues.blocks.empty() ? queues.shares : queues.blocks;
            Share share = std::move(queue.front());
            queue.pop_front();
            queues.checking = true;
            lock.unlock();
            const Finding finding = check(share);
            lock.lock();
            queues.checking = false;
            queues.report(std::move(share), finding);
        }
    }
}

void ShareChecker::customEvent(QEvent* /*event*/) {
    std::unique_lock lock(queues_->mutex);
    const auto findings = std::exchange(queues_->findings, {});
    lock.unlock();
    for (const auto& [share, finding] : findings) {
        emit checked(share, finding);
    }
}

Finding ShareChecker::check(Share& share) const {
    const Algorithm& algorithm = *share.job->algorithm;
    if (share.job->expired() && !share.mayBeBlock()) {
        return Finding::Expired;
    }
    std::optional<QByteArray> digest;
    try {
        digest = Hasher::of(algorithm)->digest(share.header, share.nonce,
                                               share.mayBeBlock() ? std::stop_token() : skipping_.get_token());
    } catch (const Error& error) {
        log::error(messageOf(error));
    }
    if (!digest) {
        return Finding::Overloaded;
    }

    const QByteArray claimed = std::exchange(share.digest, *digest);
    if (!digest->startsWith(claimed)) {
        const auto& mayReport = algorithm.sweep.mayReport;
        if (!mayReport || !mayReport(share.header, share.nonce, leadingWord(toUint256(claimed)))) {
            return Finding::Wrong;
        }
    }
    if (toUint256(*digest) > share.job->target) {
        return Finding::NotAShare;
    }
    if (share.mayBeBlock()) {
        share.job->keepBlock(share);
    }
    return Finding::Share;
}

} // namespace adit
