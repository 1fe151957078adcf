#pragma once

#include "app/wiring.h"

namespace adit {

// The whole of adit-cli. Returns its exit status.
int runCli(int argumentCount, char** arguments, const FindHardware& find);

} // namespace adit
