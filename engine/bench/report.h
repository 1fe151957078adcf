#pragma once

#include "engine/bench/benchmark.h"

#include <QJsonObject>

namespace adit {

struct Comparison {
    double change = 0; // relative
    bool real = false; // larger than the noise of both runs
};

// With the result for the same algorithm, device and kind in a saved report, if there is one.
std::optional<Comparison> compare(const BenchResult& result, const QJsonObject& baseline);

QJsonObject benchReport(const std::vector<BenchResult>& results, const QJsonObject& baseline = {});
// Label and value, for people.
std::vector<std::pair<QString, QString>> describe(const BenchResult& result, const QJsonObject& baseline = {});

// Throws an InputError if the file is not a saved report.
QJsonObject readBaseline(const QString& path);

} // namespace adit
