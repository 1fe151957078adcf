#pragma once

#include "engine/pow/algorithm.h"

namespace adit::argon2id {

const Algorithm& algorithm();

} // namespace adit::argon2id
