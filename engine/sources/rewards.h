#pragma once

#include "engine/base/integers.h"

#include <QByteArray>

#include <optional>

// What a block pays, in coins.
namespace adit {

namespace bitcoin {
// The sum of a coinbase's outputs, or nothing if it is no coinbase.
std::optional<double> coinsPaidBy(const QByteArray& coinbase);
} // namespace bitcoin

namespace blocknet {
// Without fees. It holds only before the Faraday fork.
double rewardAt(u64 height);
} // namespace blocknet

} // namespace adit
