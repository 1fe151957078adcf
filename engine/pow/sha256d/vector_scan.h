#pragma once

#include "engine/pow/instruction_set.h"
#include "engine/pow/scan.h"

namespace adit::sha256d {

template <InstructionSet Set> void scanNonces(const Scan& scan);

} // namespace adit::sha256d
