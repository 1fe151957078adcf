#pragma once

#include "engine/tuning/tournament.h"

namespace adit {

struct TuningResult {
    Tuning best;
    double gain = 0;
    std::vector<Standing> standings;
};

// One file for each key, so that programs running side by side cannot lose each other's results.
class TuningCache {
public:
    // With an empty folder it keeps nothing.
    explicit TuningCache(QString folder) : folder_(std::move(folder)) {}

    // Nothing if the file is missing or damaged.
    [[nodiscard]] std::optional<TuningResult> find(const QString& key) const;
    // A failure is only logged.
    void store(const QString& key, const TuningResult& result) const;

private:
    [[nodiscard]] QString pathOf(const QString& key) const;

    QString folder_;
};

} // namespace adit
