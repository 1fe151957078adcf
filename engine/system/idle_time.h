#pragma once

#include "engine/base/clock.h"

#include <optional>

namespace adit {

// For how long nobody has used the computer; nothing if its desktop does not tell.
using IdleTime = std::optional<Seconds>;

} // namespace adit
