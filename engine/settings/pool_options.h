#pragma once

#include "engine/settings/command_line.h"
#include "engine/settings/profile.h"

namespace adit {

// Lays a layer's pools, wallets and secrets over a profile. docs/wallets.md has the rules. Throws an InputError.
void applyPoolOptions(Profile& profile, const OptionList& layer, bool keepBackups, QStringList& notes);

} // namespace adit
