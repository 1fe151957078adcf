#pragma once

#include "engine/sources/coinbase_job.h"

#include <QJsonArray>
#include <QJsonObject>

// The forms of Stratum v1. Parsers throw an InputError.
namespace adit::stratum {

constexpr qsizetype kMaxBranches = 32;
constexpr qsizetype kMaxExtranonceBytes = 32;

struct Extranonce {
    QByteArray first;
    qsizetype secondBytes = 0;

    static Extranonce parse(const QJsonValue& first, const QJsonValue& secondBytes);
};

struct Notify {
    QString jobId;
    CoinbaseTemplate block; // with no extranonce yet
    bool clean = false;

    static Notify parse(const QJsonValue& params);
    [[nodiscard]] QJsonArray toParams() const;
    [[nodiscard]] CoinbaseTemplate with(const Extranonce& extranonce) const;
};

double parseDifficulty(const QJsonValue& params);

struct Verdict {
    Outcome outcome;
    QString reason;
};
Verdict verdictOf(const QJsonObject& submitReply);

} // namespace adit::stratum
