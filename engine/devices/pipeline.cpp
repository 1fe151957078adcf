#include "engine/devices/pipeline.h"

namespace adit {

void Pipeline::fill(Seconds budget, u32 depth) {
    while (inFlight_ < depth && search_.enqueue((oldest_ + inFlight_) % kSlots, budget)) {
        ++inFlight_;
    }
}

BatchResult Pipeline::collectOldest() {
    const Slot slot = oldest_;
    oldest_ = (oldest_ + 1) % kSlots;
    --inFlight_;
    return search_.collect(slot);
}

void Pipeline::run(const std::function<bool(const BatchResult&)>& onBatch, Seconds budget) {
    for (fill(budget); !empty(); fill(budget)) {
        if (!onBatch(collectOldest())) {
            search_.interrupt(Interruption::Stop);
            return;
        }
    }
}

} // namespace adit
