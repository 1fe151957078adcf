#include "engine/base/numbers.h"

#include "engine/base/error.h"
#include "engine/base/text.h"

#include <cmath>

namespace adit {
namespace {

double parseWithin(const QString& text, const QString& what, Limits limits, bool whole) {
    bool isNumber = false;
    const double value = cleanPasted(text).toDouble(&isNumber);
    if (!isNumber || !(value >= limits.least && value <= limits.most) || (whole && value != std::floor(value))) {
        throw InputError((whole ? Text::tr("%1 must be a whole number from %2 to %3, not \"%4\"")
                                : Text::tr("%1 must be a number from %2 to %3, not \"%4\""))
                             .arg(what, QString::number(limits.least, 'g', 12), QString::number(limits.most, 'g', 12),
                                  printable(text, 40)));
    }
    return value;
}

} // namespace

double parseNumber(const QString& text, const QString& what, Limits limits) {
    return parseWithin(text, what, limits, false);
}

u64 parseWholeNumber(const QString& text, const QString& what, Limits limits) {
    return static_cast<u64>(parseWithin(text, what, limits, true));
}

std::optional<bool> parseSwitch(const QString& text) {
    const QString word = cleanPasted(text).toLower();
    const bool on = QStringList{"on", "yes", "true", "1"}.contains(word);
    return on || QStringList{"off", "no", "false", "0"}.contains(word) ? std::optional(on) : std::nullopt;
}

} // namespace adit
