#pragma once

#include "engine/base/integers.h"

#include <QString>

#include <optional>

namespace adit {

struct Limits {
    double least;
    double most;
};

// These throw an InputError that names `what` and the limits.
double parseNumber(const QString& text, const QString& what, Limits limits);
u64 parseWholeNumber(const QString& text, const QString& what, Limits limits);

// "on", "yes", "true" or "1", or their opposites, in any case.
std::optional<bool> parseSwitch(const QString& text);

} // namespace adit
