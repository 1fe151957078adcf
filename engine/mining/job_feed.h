#pragma once

#include "engine/devices/search.h"
#include "engine/jobs/share_checker.h"

namespace adit {

// Turns jobs into one search's works, and its candidates back into shares.
class JobFeed {
public:
    JobFeed(Search& search, QString finder, ShareChecker::Inbox inbox);

    static SearchSpec specOf(const Job& job);

    // What is under way goes on under its own job, for as long as that lasts. Null starts nothing more.
    void setJob(JobPtr job);

    // If the job's target would make more than `sharesPerSecond` at `rate`, the search gets a tighter one.
    void feed(double rate, double sharesPerSecond);

    struct Harvest {
        u64 validHashes = 0;    // finished while their job was
        bool newestJob = false; // whether the batch worked on it
    };
    Harvest harvest(const BatchResult& batch);

    [[nodiscard]] const JobPtr& job() const { return job_; }
    WorkId newWorkId() { return ++lastId_; }
    [[nodiscard]] bool tightened() const { return tightened_; }

private:
    struct Assignment {
        JobPtr job;
        u64 roll = 0;
        QByteArray header;
        std::vector<u32> versions;
    };

    Search& search_;
    QString finder_;
    ShareChecker::Inbox inbox_;
    JobPtr job_;
    std::map<WorkId, Assignment> assignments_;
    WorkId lastId_ = 0;
    bool tightened_ = false;
};

} // namespace adit
