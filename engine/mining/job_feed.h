#pragma once

#include "engine/jobs/share_checker.h"
#include "engine/supervision/feed.h"

namespace adit {

// Turns jobs into one search's works, and its candidates back into shares.
class JobFeed final : public Feed {
public:
    JobFeed(Search& search, QString finder, ShareChecker::Inbox inbox);

    static SearchSpec specOf(const Job& job);

    // If the job's target would make more shares a second than the orders allow, the search gets a tighter one.
    void supply(const Orders& orders) override;
    void holdBack() override { setJob(nullptr); }
    Credit take(const BatchResult& batch, const Orders& orders) override;
    [[nodiscard]] bool tightened() const override { return tightened_; }

private:
    void drain();
    struct Assignment {
        JobPtr job;
        u64 roll = 0;
        QByteArray header;
        std::vector<u32> versions;
    };

    // What is under way goes on under its own job, for as long as that lasts. Null starts nothing more.
    void setJob(JobPtr job);

    QString finder_;
    ShareChecker::Inbox inbox_;
    JobPtr job_;
    std::map<WorkId, Assignment> assignments_;
    double suppliedAtRate_ = 0;
    bool tightened_ = false;
};

} // namespace adit
