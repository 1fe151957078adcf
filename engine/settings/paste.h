#pragma once

#include "engine/settings/plan.h"

namespace adit {

struct Pasted {
    Settings settings;
    QStringList report; // sentences on what was changed, kept and ignored
};

// The settings after a command line or a start script has been pasted over them. Throws an InputError.
Pasted paste(const Settings& saved, const QString& text, const Hardware& hardware);

} // namespace adit
