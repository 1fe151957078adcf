#pragma once

#include "engine/base/clock.h"

#include <QDate>
#include <QString>

#include <future>
#include <map>

namespace adit {

// What was mined for one account over some time.
struct Totals {
    double accepted = 0;
    double refused = 0; // rejected or stale
    double blocks = 0;
    double coins = 0; // an estimate, before a pool's fee
    double seconds = 0;
    double bestDifficulty = 0;

    Totals& operator+=(const Totals& other);
    bool operator==(const Totals&) const = default;
};

struct TotalsByPeriod {
    Totals today;
    Totals week; // today and the six days before
    Totals ever;
};

// Keeps each account's totals for each day in a file, which several processes may share. A file that cannot be used is
// only a warning.
class TotalsStore {
public:
    // With no path, they last as long as this object.
    explicit TotalsStore(QString path);
    ~TotalsStore();
    TotalsStore(const TotalsStore&) = delete;
    TotalsStore& operator=(const TotalsStore&) = delete;

    void add(const QString& account, QDate day, const Totals& more);
    [[nodiscard]] std::map<QString, TotalsByPeriod> byPeriod(QDate today) const;

    // Call often. It saves in the background, if the last try is this long ago.
    void saveEvery(Seconds interval);

private:
    using Days = std::map<QString, std::map<QDate, Totals>>; // by account

    static void merge(Days& into, const Days& more);
    static Days read(const QString& path);
    static Days addToFile(const QString& path, const Days& more);
    void finishSaving();

    QString path_;
    Days all_;
    Days unsaved_;
    Days saving_;
    std::future<Days> saved_;
    Clock::time_point triedAt_ = Clock::now();
    bool warned_ = false;
};

} // namespace adit
