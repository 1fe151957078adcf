#include "engine/sources/solo/solo_source.h"

#include "engine/base/text.h"

#include <QRandomGenerator>

namespace adit {
namespace {

// No chain undoes so many blocks.
constexpr u64 kFinalDepth = 100;

} // namespace

SoloSource::SoloSource(SourceSetup setup, QStringList usualCookieFiles)
    : HttpSource(std::move(setup), std::move(usualCookieFiles)) {
    askTimer_.setSingleShot(true);
    offerTimer_.setSingleShot(true);
    connect(&askTimer_, &QTimer::timeout, this, &SoloSource::ask);
    connect(&offerTimer_, &QTimer::timeout, this, &SoloSource::offerNext);
}

void SoloSource::refresh() {
    wantsTemplate_ = true;
    ask();
}

void SoloSource::ask() {
    if (hasEnded() || std::exchange(asking_, true)) {
        return;
    }
    // A template is replaced now and then for its fees, and long before a Blocknet node forgets it.
    askedForTemplate_ = std::exchange(wantsTemplate_, false) || since(templateAt_) > 6 * setup().timeouts.poll;
    askedForTemplate_ ? askForTemplate() : askForTip();
}

void SoloSource::askAfter(Seconds wait) {
    asking_ = false;
    // The jitter keeps a farm's rigs from asking in step.
    askTimer_.start(std::chrono::ceil<Milliseconds>(wait * (1 + QRandomGenerator::global()->bounded(0.2))));
}

void SoloSource::tipIs(const QString& hash) {
    unansweredSince_.reset();
    const bool isNews = std::exchange(tip_, hash) != hash;
    const bool agrees = !hash.isEmpty() && parentHash_.startsWith(hash);
    wantsTemplate_ |= !agrees && (isNews || since(templateAt_) > setup().timeouts.poll);
    askAfter(wantsTemplate_ ? 0s : setup().timeouts.tipPoll);
}

void SoloSource::templateIs(const std::shared_ptr<Job>& job, NonceSpace space, u64 height, const QString& parentHash) {
    unansweredSince_.reset();
    hasWork_ = true;
    height_ = height;
    templateAt_ = Clock::now();
    if (const QString before = std::exchange(parentHash_, parentHash); before != parentHash && !before.isEmpty()) {
        // The node may just have caught up with a block that it could not place.
        for (auto& [hash, waiting] : waiting_) {
            waiting.due = std::min(waiting.due, templateAt_);
        }
        offerNext();
    }
    askAfter(wantsTemplate_ ? 0s : setup().timeouts.tipPoll);
    publish(job, space);
}

void SoloSource::notReady(const QString& reason, Seconds retryAfter) {
    unansweredSince_.reset();
    hasWork_ = false;
    wantsTemplate_ = true;
    askAfter(std::max<Seconds>(retryAfter, setup().timeouts.poll));
    emit stalled(reason);
}

void SoloSource::askAgain() {
    wantsTemplate_ = true;
    askAfter(setup().timeouts.tipPoll / 2);
}

void SoloSource::noAnswer(const QString& problem, const Response& response) {
    const Timeouts& timeouts = setup().timeouts;
    if (response.status == 0 && (unansweredSince_ || !hasWork_)) {
        end({problem});
        return;
    }
    unansweredSince_ = unansweredSince_.value_or(Clock::now());
    hasWork_ = hasWork_ && since(*unansweredSince_) < timeouts.reply;
    wantsTemplate_ |= askedForTemplate_ || !hasWork_;
    askAfter(std::max<Seconds>(response.retryAfter, hasWork_ ? timeouts.tipPoll : timeouts.firstRetry));
    if (!hasWork_) {
        emit stalled(problem);
    } else if (response.status != 0 && (!warnedAt_ || since(*warnedAt_) > 1min)) {
        warnedAt_ = Clock::now();
        warn(problem);
    }
}

void SoloSource::openOutbox(const QString& chain) {
    if (std::exchange(chain_, chain) == chain) {
        return;
    }
    std::erase_if(waiting_, [&chain](const auto& entry) { return entry.second.parcel.block.chain != chain; });
    for (const FoundBlock& block : outbox::waiting(chain)) {
        waiting_.try_emplace(block.hash, Waiting{{block, {}}, Clock::now()});
    }
    emit blocksWaiting(!waiting_.empty());
    offerNext();
}

void SoloSource::submit(const Share& share) {
    const FoundBlock block = dynamic_cast<const BlockMaker&>(*share.job).blockOf(share);
    if (chain_.isEmpty() || block.chain == chain_) {
        waiting_[block.hash].parcel = {block, share};
        emit blocksWaiting(true);
        offerNext();
    }
}

// A block that was just found is due before all others.
void SoloSource::offerNext() {
    if (offering_ || chain_.isEmpty() || waiting_.empty() || hasEnded()) {
        return;
    }
    const auto& [hash, next] = *std::ranges::min_element(waiting_, {}, [](const auto& entry) {
        return std::tuple(entry.second.due, entry.second.parcel.block.height, entry.second.since);
    });
    if (next.due > Clock::now()) {
        offerTimer_.start(std::chrono::ceil<Milliseconds>(-since(next.due)) + 1ms);
        return;
    }
    offering_ = true;
    offer(Parcel(next.parcel), [this, hash = hash](const Verdict& verdict) {
        offering_ = false;
        if (const auto found = waiting_.find(hash); found != waiting_.end()) {
            if (verdict.outcome || height_ > found->second.parcel.block.height + kFinalDepth) {
                settle(waiting_.extract(found).mapped().parcel, verdict.outcome.value_or(Outcome::Stale),
                       verdict.reason);
            } else {
                postpone(found->second, verdict);
            }
        }
        offerTimer_.start(0ms);
    });
}

void SoloSource::postpone(Waiting& waiting, const Verdict& verdict) {
    const Timeouts& timeouts = setup().timeouts;
    const FoundBlock& block = waiting.parcel.block;
    waiting.delay = std::min<Seconds>(std::max<Seconds>(2 * waiting.delay, timeouts.firstRetry / 4), timeouts.poll);
    waiting.due = after(std::max(waiting.delay, verdict.retryAfter));
    const bool saved = outbox::ensureKept(block);
    if (std::exchange(waiting.problem, verdict.reason) != verdict.reason) {
        warn((saved ? Text::tr("Block %1 is saved, and will be submitted again. %2")
                    : Text::tr("Block %1 is only in memory, and will be submitted again. %2"))
                 .arg(block.hash, verdict.reason));
    }
}

void SoloSource::settle(const Parcel& parcel, Outcome outcome, const QString& reason) {
    const FoundBlock& block = parcel.block;
    const QString name = Text::tr("%1 at height %2").arg(block.hash).arg(block.height);
    outcome == Outcome::Rejected ? outbox::markRejected(block) : outbox::remove(block);
    if (outcome == Outcome::Accepted) {
        heightsWon_.erase(heightsWon_.begin(),
                          heightsWon_.lower_bound(block.height - std::min(block.height, kFinalDepth)));
        heightsWon_.insert(block.height);
        emit blockAccepted(name);
        refresh();
    } else if (outcome == Outcome::Rejected) {
        emit alarm(Text::tr("The node rejected block %1: %2").arg(name, reason));
    } else if (outcome == Outcome::Stale && !heightsWon_.contains(block.height)) {
        emit alarm(Text::tr("Block %1 is lost: the chain has another in its place").arg(name));
    }
    if (parcel.share) {
        emit answered(parcel.share->id, outcome, reason);
    }
    emit blocksWaiting(!waiting_.empty());
}

QString SoloSource::trouble() const {
    for (const auto& [hash, waiting] : waiting_) {
        const u64 height = waiting.parcel.block.height;
        if (height >= height_ && since(waiting.since) > setup().timeouts.poll) {
            return Text::tr("The node has not taken the block at height %1 yet. %2")
                .arg(height)
                .arg(waiting.problem)
                .trimmed();
        }
    }
    return {};
}

} // namespace adit
