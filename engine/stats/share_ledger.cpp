#include "engine/stats/share_ledger.h"

#include "engine/base/text.h"

namespace adit {

const char* keyOf(Outcome outcome) {
    constexpr std::array kNames{
        QT_TRANSLATE_NOOP("adit::Text", "accepted"), QT_TRANSLATE_NOOP("adit::Text", "rejected"),
        QT_TRANSLATE_NOOP("adit::Text", "stale"),    QT_TRANSLATE_NOOP("adit::Text", "unanswered"),
        QT_TRANSLATE_NOOP("adit::Text", "dropped"),  QT_TRANSLATE_NOOP("adit::Text", "invalid")};
    return kNames.at(static_cast<std::size_t>(outcome));
}

QString nameOf(Outcome outcome) {
    return Text::tr(keyOf(outcome));
}

void ShareLedger::open(Share& share, bool paid) {
    const bool whole = share.digest.size() >= static_cast<qsizetype>(sizeof(Uint256));
    const double reached = whole ? difficultyOf(*share.job->algorithm, toUint256(share.digest)) : 0;
    share.id = ++totals_.found;
    ++totals_.pending;
    const Job& job = *share.job;
    const double worth = expectedHashes(job.target);
    const double blocks = paid && job.blockTarget ? std::min(worth / expectedHashes(*job.blockTarget), 1.0) : 0;
    open_[share.id] = {{0, QDateTime::currentDateTimeUtc(), share.finder, reached},
                       worth,
                       blocks * job.reward.value_or(0),
                       Clock::now()};
}

const ShareRecord* ShareLedger::settle(u64 id, Outcome outcome, const QString& reason) {
    const auto entry = open_.extract(id);
    if (!entry) {
        return nullptr;
    }
    ShareRecord& record = entry.mapped().record;
    record.number = ++settled_;
    record.outcome = outcome;
    record.reason = reason;
    if (outcome == Outcome::Accepted || outcome == Outcome::Rejected) {
        totals_.latency = record.latency = since(entry.mapped().since);
    }
    if (outcome == Outcome::Accepted) {
        totals_.creditedHashes += entry.mapped().worth;
        totals_.earnedCoins += entry.mapped().coins;
        totals_.bestDifficulty = std::max(totals_.bestDifficulty, record.difficulty);
    }
    --totals_.pending;
    ++totals_.outcomes.at(static_cast<std::size_t>(outcome));
    if (totals_.recent.size() == kRecentShares) {
        totals_.recent.removeFirst();
    }
    return &totals_.recent.emplace_back(std::move(record));
}

void ShareLedger::settleAll(Outcome outcome) {
    while (!open_.empty()) {
        settle(open_.begin()->first, outcome);
    }
}

void ShareLedger::countDropped(u64 count) {
    totals_.found += count;
    totals_.outcomes.at(static_cast<std::size_t>(Outcome::Dropped)) += count;
}

QJsonObject ShareLedger::toJson() const {
    QJsonObject json{{"blocks", static_cast<qint64>(totals_.blocks)},
                     {"credited_hashes", totals_.creditedHashes},
                     {"earned_coins", totals_.earnedCoins},
                     {"best_difficulty", totals_.bestDifficulty}};
    for (const Outcome outcome : kOutcomes) {
        json[keyOf(outcome)] = static_cast<qint64>(totals_[outcome]);
    }
    return json;
}

ShareLedger ShareLedger::fromJson(const QJsonObject& json) {
    ShareLedger ledger;
    ShareTotals& totals = ledger.totals_;
    totals.blocks = json["blocks"].toInteger();
    totals.creditedHashes = json["credited_hashes"].toDouble();
    totals.earnedCoins = json["earned_coins"].toDouble();
    totals.bestDifficulty = json["best_difficulty"].toDouble();
    for (const Outcome outcome : kOutcomes) {
        totals.found += totals.outcomes.at(static_cast<std::size_t>(outcome)) = json[keyOf(outcome)].toInteger();
    }
    return ledger;
}

} // namespace adit
