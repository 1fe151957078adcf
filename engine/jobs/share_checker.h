#pragma once

#include "engine/jobs/job.h"
#include "engine/pow/hasher.h"

#include <QObject>

#include <thread>

namespace adit {

enum class Finding {
    Share,
    NotAShare, // as claimed, or wrong in a way that is expected, and over the target
    Wrong,
    Expired,
    Overloaded,
};

// Hashes every claimed share again, on a thread of its own. Possible blocks go first and are never dropped, and their
// check is never cut short.
class ShareChecker : public QObject {
    Q_OBJECT

public:
    // Safe on any thread, even once the checker is gone.
    using Inbox = std::function<void(Share)>;

    explicit ShareChecker(QObject* parent = nullptr);
    ~ShareChecker() override;

    // Takes the memory that this algorithm's checks need. Throws an Error if it cannot be had.
    void expect(const Algorithm& algorithm);
    [[nodiscard]] Inbox inbox() const;

    // What it can keep up with.
    [[nodiscard]] double checksPerSecond() const;
    // Whether every share that it was given has come back through checked().
    [[nodiscard]] bool idle() const;
    // From now on, slow checks of shares that cannot be blocks end at once, as Overloaded.
    void skipSlowChecks() { skipping_.request_stop(); }

signals:
    // On the thread that this object lives on.
    void checked(const adit::Share& share, adit::Finding finding);

private:
    struct Queues;

    void customEvent(QEvent* event) override;
    void run(const std::stop_token& stop);
    Finding check(Share& share) const;

    std::shared_ptr<Queues> queues_;
    std::stop_source skipping_;
    std::jthread thread_;
};

} // namespace adit
