#pragma once

#include "engine/sources/http_source.h"
#include "engine/sources/solo/outbox.h"

#include <QTimer>

#include <map>
#include <set>

namespace adit {

// What a node's job is beside a Job.
class BlockMaker {
public:
    virtual ~BlockMaker() = default;
    [[nodiscard]] virtual FoundBlock blockOf(const Share& share) const = 0;
};

// Solo mining at either kind of node: it follows the tip, and offers each found block until the verdict is final.
// A node has few threads for all its rigs, so this has one question and one block under way at most, and never a long
// poll.
class SoloSource : public HttpSource {
public:
    // The share may be from an earlier connection's job.
    void submit(const Share& share) final;
    [[nodiscard]] QString trouble() const final;

protected:
    struct Parcel {
        FoundBlock block;
        std::optional<Share> share; // none if an earlier run found it
    };
    struct Verdict {
        std::optional<Outcome> outcome; // none while the block may still be taken
        QString reason{};
        Seconds retryAfter{};
    };
    using OnVerdict = std::function<void(const Verdict&)>;

    SoloSource(SourceSetup setup, QStringList usualCookieFiles);

    // Each of these two must lead to one of the five answers below.
    virtual void askForTip() = 0;
    virtual void askForTemplate() = 0;
    // The start of the newest block's hash, or nothing if the node does not tell.
    void tipIs(const QString& hash);
    void templateIs(const std::shared_ptr<Job>& job, NonceSpace space, u64 height, const QString& parentHash);
    // It has no work to give, and says why.
    void notReady(const QString& reason, Seconds retryAfter = {});
    // It was too busy, or did not answer. The current job goes on for a while.
    void noAnswer(const QString& problem, const Response& response);
    void askAgain();

    virtual void offer(const Parcel& parcel, const OnVerdict& onVerdict) = 0;

    // Also starts the questions.
    void refresh();
    // Takes on the blocks that wait on disk. None is offered before this.
    void openOutbox(const QString& chain);

private:
    struct Waiting {
        Parcel parcel;
        Clock::time_point due{};
        Seconds delay{};
        Clock::time_point since = Clock::now();
        QString problem{};
    };

    void ask();
    void askAfter(Seconds wait);
    void offerNext();
    void postpone(Waiting& waiting, const Verdict& verdict);
    void settle(const Parcel& parcel, Outcome outcome, const QString& reason);

    bool asking_ = false;
    bool askedForTemplate_ = false;
    bool wantsTemplate_ = false;
    bool hasWork_ = false;
    u64 height_ = 0; // of the newest template
    QString parentHash_;
    QString tip_;
    Clock::time_point templateAt_;
    std::optional<Clock::time_point> unansweredSince_;
    std::optional<Clock::time_point> warnedAt_;
    QTimer askTimer_;

    QString chain_;
    std::map<QString, Waiting> waiting_; // by hash
    bool offering_ = false;
    std::set<u64> heightsWon_;
    QTimer offerTimer_;
};

} // namespace adit
