#pragma once

#include "engine/base/integers.h"

#include <QString>

namespace adit {

struct Limits {
    double least;
    double most;
};

// These throw an InputError that names `what` and the limits.
double parseNumber(const QString& text, const QString& what, Limits limits);
u64 parseWholeNumber(const QString& text, const QString& what, Limits limits);

} // namespace adit
