#pragma once

#include "engine/system/idle_time.h"

#include <functional>

namespace adit {

// A window always has a desktop. Without one, a command line may have none, and the machine then counts as idle.
enum class Desktop { Certain, Possible };

// Returns a function that gives the latest measurement at once. It measures only while it is being called.
std::function<IdleTime()> watchIdleTime(Desktop desktop);

namespace platform {
// The function may be slow. It is called from one thread at a time.
std::function<IdleTime()> makeIdleProbe(Desktop desktop);
} // namespace platform

} // namespace adit
