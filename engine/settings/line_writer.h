#pragma once

#include "engine/settings/plan.h"

namespace adit {

// A line for a POSIX shell that mines this plan, with kPasswordStandIn for each password.
QString toCommandLine(const Plan& plan, const Hardware& hardware);

} // namespace adit
