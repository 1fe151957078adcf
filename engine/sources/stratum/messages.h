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
    QJsonValue idAsSent{}; // a pool that numbers its jobs gets numbers back

    static Notify parse(const QJsonValue& params);
    [[nodiscard]] QJsonArray toParams() const;
    [[nodiscard]] CoinbaseTemplate with(const Extranonce& extranonce) const;
};

// The only parameter of a message, with or without the array around it.
QJsonValue soleParameter(const QJsonValue& params);
double parseDifficulty(const QJsonValue& params);

struct Verdict {
    Outcome outcome;
    QString reason;
};
// An empty object stands for a reply that never came.
Verdict verdictOf(const QJsonObject& reply);

} // namespace adit::stratum
