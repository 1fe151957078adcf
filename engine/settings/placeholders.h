#pragma once

#include "engine/settings/command_line.h"
#include "engine/settings/profile.h"

namespace adit {

// What a copied command line has in place of each password.
inline const QString kPasswordStandIn = "YOUR_PASSWORD";

// Takes out of a layer what only stands for a value, so that the saved one stays, and adds a note for each. Unless the
// layer was pasted, that is done only for kPasswordStandIn: a placeholder for a wallet is left in, to be refused.
void dropPlaceholders(OptionList& layer, const Profile& saved, bool pasted, QStringList& notes);

} // namespace adit
