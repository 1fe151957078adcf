#pragma once

#include "engine/devices/search.h"

#include <functional>
#include <memory>

namespace adit {

struct Orders;

// Gives one search its works, and takes its results. It lives on the worker's thread, for as long as the search.
class Feed {
public:
    explicit Feed(Search& search) : search_(search) {}
    virtual ~Feed() = default;
    Feed(const Feed&) = delete;
    Feed& operator=(const Feed&) = delete;

    // Adds as much as the search wants.
    virtual void supply(const Orders& orders) = 0;
    // Starts nothing more until the next supply(), so that a known-answer test has the search to itself.
    virtual void holdBack() = 0;

    struct Credit {
        u64 validHashes = 0;    // finished while their job was
        bool newestJob = false; // whether the batch worked on the job in the orders
    };
    // Throws an Error if the results show that the device is wrong.
    virtual Credit take(const BatchResult& batch, const Orders& orders) = 0;

    // Whether the search has a tighter target than its job.
    [[nodiscard]] virtual bool tightened() const { return false; }

    WorkId newWorkId() { return ++lastId_; }

protected:
    [[nodiscard]] Search& search() const { return search_; }

private:
    Search& search_;
    WorkId lastId_ = 0;
};

// Must own all that it uses: a worker that hangs is left behind.
using MakeFeed = std::function<std::unique_ptr<Feed>(Search&)>;

} // namespace adit
