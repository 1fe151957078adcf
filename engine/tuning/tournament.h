#pragma once

#include "engine/devices/tuning.h"

#include <vector>

namespace adit {

struct Standing {
    Tuning tuning;
    double rate = 0; // the median so far; 0 before its first trial
    bool dropped = false;
    bool best = false;
};

// Finds the fastest tuning by trials. In each heat the champion meets variations of itself, in turns, so that drift in
// the card's clock falls on all alike. A challenger wins only by more than the noise.
class Tournament {
public:
    using Heat = std::vector<Tuning>; // changes to the champion

    Tournament(std::vector<Heat> heats, u32 rounds);

    [[nodiscard]] bool finished() const { return heat_ == heats_.size(); }
    // What to try next or, at the end, the winner.
    [[nodiscard]] const Tuning& current() const { return finished() ? champion_ : entrants_[turn_].tuning; }
    void record(double rate);
    void dropCurrent();

    [[nodiscard]] const Tuning& champion() const { return champion_; }
    // The champion's rate over the default's, less one.
    [[nodiscard]] double gain() const { return speedUp_ - 1; }
    [[nodiscard]] u32 trialsLeft() const;
    [[nodiscard]] std::vector<Standing> standings() const;

private:
    struct Entrant {
        Tuning tuning;
        std::vector<double> rates{};
        bool dropped = false;
        bool out = false; // dropped, or too slow to be worth more trials
    };

    void beginHeat();
    void advance();
    void endHeat();
    [[nodiscard]] const Entrant& leader() const;

    std::vector<Heat> heats_;
    u32 rounds_;
    std::size_t heat_ = 0;
    u32 round_ = 0;
    std::size_t turn_ = 0;
    std::vector<Entrant> entrants_; // of this heat, the champion first
    std::vector<Entrant> past_;
    Tuning champion_;
    double speedUp_ = 1;
};

} // namespace adit
