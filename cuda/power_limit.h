#pragma once

#include "cuda/card.h"

namespace adit::cuda {

// One search's hold on its card's power limit and locked clock. Those outlive the process, so what is to be put back
// is written to disk before anything is changed. Of two searches on one card, the lower value counts.
class PowerLimit {
public:
    explicit PowerLimit(const Card& card);
    ~PowerLimit();
    PowerLimit(const PowerLimit&) = delete;
    PowerLimit& operator=(const PowerLimit&) = delete;

    // Touches nothing unless the tuning asks for it, or did so before. Throws an Error that says what to do.
    void set(const Tuning& tuning);

    // Puts back what a process that has ended left behind.
    static void restoreAfterCrash(const Card& card);

private:
    class CardState;
    std::shared_ptr<CardState> state_;
};

} // namespace adit::cuda
