#pragma once

#include "engine/pow/algorithm.h"

namespace adit::sha256d {

const Algorithm& algorithm();

} // namespace adit::sha256d
