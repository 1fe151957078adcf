#pragma once

#include "engine/sources/factory.h"

namespace adit::testing {

// Runs the event loop until the condition holds. Throws if that takes far too long.
void waitUntil(const std::function<bool()>& condition, Milliseconds limit = 20s);

// What the default logger wrote meanwhile. Assert afterwards: a failure's report would be captured too.
QString loggedDuring(const std::function<void()>& action);

// Retries come at once, while time-outs stay long enough for a loaded machine.
SourceSetup quickSetup(const QString& algorithm, const Pool& pool, const QString& proxy = {});

// With its true digest, or with zeros where that would take Argon2id's time and memory.
Share shareOf(const JobPtr& job, u64 nonce, u64 roll = 0);
// The first share from nonce `from` on that meets the job's target, or that misses it.
Share findShare(const JobPtr& job, bool meetsTarget = true, u64 from = 0);

struct Answer {
    u64 shareId = 0;
    Outcome outcome = Outcome::Accepted;
    QString reason;
};

// A started source, and all that it has emitted.
class SourceWatch {
public:
    explicit SourceWatch(const SourceSetup& setup);

    // These wait for it. Jobs count from 1.
    JobPtr job(qsizetype number = 1);
    Ending ending();
    Answer answerTo(const Share& share);

    // Returns the id that it gave the share.
    u64 submit(Share share);
    void destroySource() { source_.reset(); }

    QList<JobPtr> jobs;
    QStringList stalls;
    QList<Answer> answers;
    QStringList blocks;
    QStringList alarms;
    std::optional<Ending> ended;

private:
    std::unique_ptr<Source> source_;
    u64 submitted_ = 0;
};

} // namespace adit::testing
