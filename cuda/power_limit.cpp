#include "cuda/power_limit.h"

#include "cuda/nvml.h"
#include "engine/base/files.h"
#include "engine/base/log.h"
#include "engine/base/text.h"

#include <QDir>
#include <QJsonDocument>
#include <QLockFile>

namespace adit::cuda {

class PowerLimit::CardState {
public:
    explicit CardState(const Card& card)
        : pciBusId_(card.pciBusId), path_(dataPath("power/" + card.uuid + ".json")), lock_(path_ + ".lock") {
        lock_.setStaleLockTime(0);
    }

    static std::shared_ptr<CardState> of(const Card& card) {
        static std::mutex mutex;
        static std::map<QString, std::weak_ptr<CardState>> inUse;
        const std::scoped_lock guard(mutex);
        std::shared_ptr<CardState> state = inUse[card.uuid].lock();
        if (!state) {
            inUse[card.uuid] = state = std::make_shared<CardState>(card);
        }
        return state;
    }

    void wish(const PowerLimit* holder, const Tuning& tuning) {
        const std::scoped_lock guard(mutex_);
        std::map<const PowerLimit*, Values> wishes = wishes_;
        wishes[holder] = {tuning.powerWatts.value_or(0) * 1000, tuning.lockedMHz.value_or(0)};
        std::erase_if(wishes, [](const auto& entry) { return entry.second == Values(); });
        Values lowest;
        const auto lower = [](u32 a, u32 b) { return a == 0 || b == 0 ? std::max(a, b) : std::min(a, b); };
        for (const auto& [other, values] : wishes) {
            lowest = {lower(lowest.milliwatts, values.milliwatts), lower(lowest.megahertz, values.megahertz)};
        }
        // A wish that is given up is gone even if the card refuses the change.
        wishes_ = tuning.powerWatts || tuning.lockedMHz ? wishes_ : wishes;
        if (lowest != applied_ || (lowest == Values() && lock_.isLocked())) {
            apply(lowest);
        }
        wishes_ = wishes;
    }

    void restoreAfterCrash() {
        const std::scoped_lock guard(mutex_);
        if (!lock_.isLocked() && QFile::exists(path_) && takeCharge()) {
            apply({});
            log::info(Text::tr("Put back the power limit and the clock that an earlier run had set"));
        }
    }

private:
    // 0 is for what is left alone.
    struct Values {
        u32 milliwatts = 0;
        u32 megahertz = 0;
        bool operator==(const Values&) const = default;
    };

    // False while another process is in charge. Takes over the record of one that has ended.
    bool takeCharge() {
        QDir().mkpath(QFileInfo(path_).absolutePath());
        // A process that starts itself afresh keeps its id.
        if (qint64 holder = 0;
            lock_.getLockInfo(&holder, nullptr, nullptr) && holder == QCoreApplication::applicationPid()) {
            lock_.removeStaleLockFile();
        }
        if (!lock_.tryLock(0)) {
            return false;
        }
        const QJsonObject record = QFile::exists(path_) ? readJsonFile(path_, 4096) : QJsonObject();
        const u32 present = nvml::powerLimitMilliwatts(pciBusId_).value_or(0);
        // A reboot or the user may have changed the limit since.
        const bool stillOurs = present != 0 && record["set_milliwatts"].toInteger() == present;
        originalMilliwatts_ = stillOurs ? record["original_milliwatts"].toInteger() : present;
        applied_ = {stillOurs ? present : 0, static_cast<u32>(record["locked_mhz"].toInteger())};
        return true;
    }

    void keepRecord(Values values) const {
        const QJsonObject record{{"original_milliwatts", qint64{originalMilliwatts_}},
                                 {"set_milliwatts", qint64{values.milliwatts}},
                                 {"locked_mhz", qint64{values.megahertz}}};
        writeFile(path_, QJsonDocument(record).toJson());
    }

    void apply(Values wanted) {
        if (!lock_.isLocked() && !takeCharge()) {
            throw Error(lock_.error() == QLockFile::LockFailedError
                            ? Text::tr("Another Adit has set this card's power limit or clock.")
                            : Text::tr("Cannot write %1: %2").arg(path_, Text::tr("its folder takes no new file")));
        }
        if (wanted.milliwatts != applied_.milliwatts) {
            if (wanted.milliwatts != 0) {
                keepRecord({wanted.milliwatts, applied_.megahertz});
            }
            nvml::setPowerLimit(pciBusId_, wanted.milliwatts != 0 ? wanted.milliwatts : originalMilliwatts_);
            applied_.milliwatts = wanted.milliwatts;
        }
        if (wanted.megahertz != applied_.megahertz) {
            if (wanted.megahertz != 0) {
                keepRecord(wanted);
            }
            nvml::lockClock(pciBusId_, wanted.megahertz != 0 ? std::optional(wanted.megahertz) : std::nullopt);
            applied_.megahertz = wanted.megahertz;
        }
        if (wanted == Values()) {
            QFile::remove(path_);
            lock_.unlock();
        }
    }

    QString pciBusId_;
    QString path_;
    QLockFile lock_;
    std::mutex mutex_;
    std::map<const PowerLimit*, Values> wishes_;
    Values applied_;
    u32 originalMilliwatts_ = 0;
};

PowerLimit::PowerLimit(const Card& card) : state_(CardState::of(card)) {}

PowerLimit::~PowerLimit() {
    try {
        set({});
    } catch (const Error& error) {
        log::error(Text::tr("The card's power limit or clock could not be put back. %1").arg(messageOf(error)));
    }
}

void PowerLimit::set(const Tuning& tuning) {
    state_->wish(this, tuning);
}

void PowerLimit::restoreAfterCrash(const Card& card) {
    try {
        CardState::of(card)->restoreAfterCrash();
    } catch (const Error& error) {
        log::error(Text::tr("The card's power limit or clock could not be put back. %1").arg(messageOf(error)));
    }
}

} // namespace adit::cuda
