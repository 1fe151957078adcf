#pragma once

#include "engine/pow/instruction_set.h"
#include "engine/pow/scan.h"

namespace adit::blake2b {

template <InstructionSet Set> void scanNonces(const Scan& scan);

} // namespace adit::blake2b
