#include "engine/stats/totals_store.h"

#include "engine/base/error.h"
#include "engine/base/files.h"
#include "engine/base/log.h"
#include "engine/base/text.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>

namespace adit {
namespace {

constexpr int kTotalsFormat = 1;
constexpr std::array kTotalsFields{
    std::pair{"accepted", &Totals::accepted}, std::pair{"refused", &Totals::refused},
    std::pair{"blocks", &Totals::blocks},     std::pair{"coins", &Totals::coins},
    std::pair{"seconds", &Totals::seconds},   std::pair{"best_difficulty", &Totals::bestDifficulty}};

} // namespace

Totals& Totals::operator+=(const Totals& other) {
    const double best = std::max(bestDifficulty, other.bestDifficulty);
    for (const auto& [name, field] : kTotalsFields) {
        this->*field += other.*field;
    }
    bestDifficulty = best;
    return *this;
}

TotalsStore::TotalsStore(QString path) : path_(std::move(path)) {
    try {
        all_ = read(path_);
    } catch (const Error& error) {
        log::warning(messageOf(error));
        warned_ = true;
    }
}

TotalsStore::~TotalsStore() {
    finishSaving();
    saveEvery(0s);
    finishSaving();
}

void TotalsStore::merge(Days& into, const Days& more) {
    // Older days join the oldest that is kept, so that the file stays small.
    constexpr std::size_t kKeptDays = 32;
    for (const auto& [account, days] : more) {
        std::map<QDate, Totals>& kept = into[account];
        for (const auto& [day, totals] : days) {
            kept[day] += totals;
        }
        while (kept.size() > kKeptDays) {
            kept.begin()->second += kept.extract(std::next(kept.begin())).mapped();
        }
    }
}

void TotalsStore::add(const QString& account, QDate day, const Totals& more) {
    if (more != Totals()) {
        const Days days{{account, {{day, more}}}};
        merge(all_, days);
        merge(unsaved_, days);
    }
}

std::map<QString, TotalsByPeriod> TotalsStore::byPeriod(QDate today) const {
    std::map<QString, TotalsByPeriod> result;
    for (const auto& [account, days] : all_) {
        TotalsByPeriod& periods = result[account];
        for (const auto& [day, totals] : days) {
            periods.today += day == today ? totals : Totals();
            periods.week += day <= today && day.daysTo(today) < 7 ? totals : Totals();
            periods.ever += totals;
        }
    }
    return result;
}

TotalsStore::Days TotalsStore::read(const QString& path) {
    if (!QFile::exists(path)) {
        return {};
    }
    const QJsonObject json = QJsonDocument::fromJson(readFile(path, 16 << 20)).object();
    if (json["format"].toInt() > kTotalsFormat) {
        throw Error(Text::tr("%1 is from a newer version of Adit, so no totals are kept").arg(path));
    }
    if (!json["accounts"].isObject()) {
        const QString aside = path + ".damaged-" + QString::number(QDateTime::currentSecsSinceEpoch());
        QFile::rename(path, aside);
        throw Error(Text::tr("The totals were damaged, and begin anew. The old file is %1.").arg(aside));
    }
    Days all;
    const QJsonObject accounts = json["accounts"].toObject();
    for (const QString& account : accounts.keys()) {
        const QJsonObject days = accounts[account].toObject();
        for (const QString& day : days.keys()) {
            for (const auto& [name, field] : kTotalsFields) {
                all[account][QDate::fromString(day, Qt::ISODate)].*field = days[day][name].toDouble();
            }
        }
    }
    return all;
}

TotalsStore::Days TotalsStore::addToFile(const QString& path, const Days& more) {
    QDir().mkpath(QFileInfo(path).absolutePath());
    QLockFile lock(path + ".lock");
    if (!lock.tryLock(1000)) {
        throw Error(Text::tr("The totals cannot be saved in %1").arg(path));
    }
    Days all = read(path);
    merge(all, more);
    QJsonObject accounts;
    for (const auto& [account, days] : all) {
        QJsonObject byDay;
        for (const auto& [day, totals] : days) {
            QJsonObject entry;
            for (const auto& [name, field] : kTotalsFields) {
                entry[name] = totals.*field;
            }
            byDay[day.toString(Qt::ISODate)] = entry;
        }
        accounts[account] = byDay;
    }
    writeFile(path, QJsonDocument(QJsonObject{{"format", kTotalsFormat}, {"accounts", accounts}}).toJson(),
              Readers::OwnerOnly);
    return all;
}

void TotalsStore::saveEvery(Seconds interval) {
    if (saved_.valid() && saved_.wait_for(0s) == std::future_status::ready) {
        finishSaving();
    }
    if (!saved_.valid() && !unsaved_.empty() && !path_.isEmpty() && since(triedAt_) >= interval) {
        triedAt_ = Clock::now();
        saving_ = std::exchange(unsaved_, {});
        saved_ = std::async(std::launch::async, addToFile, path_, saving_);
    }
}

void TotalsStore::finishSaving() {
    try {
        if (saved_.valid()) {
            all_ = saved_.get();
            merge(all_, unsaved_);
        }
    } catch (const Error& error) {
        merge(unsaved_, saving_);
        if (!std::exchange(warned_, true)) {
            log::warning(messageOf(error));
        }
    }
}

} // namespace adit
