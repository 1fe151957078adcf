#pragma once

#include "engine/pow/algorithm.h"

namespace adit::qhash {

const Algorithm& algorithm();

} // namespace adit::qhash
