#pragma once

#include "engine/settings/settings.h"
#include "engine/system/idle_time.h"

#include <functional>

namespace adit {

// Why the rules forbid mining now, or nothing. Each function may be empty, and is called only if a rule needs it.
QString reasonToPause(const Rules& rules, bool asleep, const std::function<std::optional<bool>()>& onMainsPower,
                      const std::function<IdleTime()>& idleTime);

} // namespace adit
