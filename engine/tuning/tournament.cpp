#include "engine/tuning/tournament.h"

#include "engine/stats/spread.h"

#include <span>

namespace adit {

Tournament::Tournament(std::vector<Heat> heats, u32 rounds) : heats_(std::move(heats)), rounds_(rounds) {
    std::erase_if(heats_, [](const Heat& heat) { return heat.empty(); });
    beginHeat();
}

void Tournament::beginHeat() {
    entrants_.clear();
    round_ = 0;
    turn_ = 0;
    if (!finished()) {
        entrants_.push_back({champion_});
        for (const Tuning& change : heats_[heat_]) {
            entrants_.push_back({change.over(champion_)});
        }
    }
}

void Tournament::record(double rate) {
    entrants_[turn_].rates.push_back(rate);
    advance();
}

void Tournament::dropCurrent() {
    Entrant& entrant = entrants_[turn_];
    entrant = {entrant.tuning, {}, true, true};
    advance();
}

void Tournament::advance() {
    constexpr double kHopeless = 0.96; // of the leader's rate: every trial of such a one costs shares
    while (true) {
        if (++turn_ == entrants_.size()) {
            turn_ = 0;
            const double bar = kHopeless * medianOf(leader().rates);
            for (Entrant& challenger : std::span(entrants_).subspan(1)) {
                challenger.out |= medianOf(challenger.rates) < bar;
            }
            if (++round_ == rounds_ || std::ranges::all_of(std::span(entrants_).subspan(1), &Entrant::out)) {
                endHeat();
                return;
            }
        }
        if (!entrants_[turn_].out) {
            return;
        }
    }
}

const Tournament::Entrant& Tournament::leader() const {
    return *std::ranges::max_element(entrants_, {}, [](const Entrant& e) { return e.out ? 0 : medianOf(e.rates); });
}

void Tournament::endHeat() {
    const Entrant& holder = entrants_.front();
    const Entrant& challenger = leader();
    const double ratio = holder.rates.empty() ? 1 : medianOf(challenger.rates) / medianOf(holder.rates);
    // The best of many is often just the luckiest, so it must also have won every round.
    const bool wonEveryRound = std::ranges::equal(challenger.rates, holder.rates, std::greater());
    if (wonEveryRound && ratio > 1 + noiseBetween(holder.rates, challenger.rates)) {
        champion_ = challenger.tuning;
        speedUp_ *= ratio;
    }
    past_.insert(past_.end(), entrants_.begin() + (heat_ == 0 ? 0 : 1), entrants_.end());
    ++heat_;
    beginHeat();
}

u32 Tournament::trialsLeft() const {
    std::size_t trials = 0;
    for (std::size_t i = 0; i < entrants_.size(); ++i) {
        trials += entrants_[i].out ? 0 : rounds_ - round_ - (i < turn_ ? 1 : 0);
    }
    for (std::size_t heat = heat_ + 1; heat < heats_.size(); ++heat) {
        trials += rounds_ * (heats_[heat].size() + 1);
    }
    return static_cast<u32>(trials);
}

std::vector<Standing> Tournament::standings() const {
    std::vector<Standing> standings;
    const auto add = [&](const Entrant& entrant) {
        standings.push_back({entrant.tuning, medianOf(entrant.rates), entrant.dropped, entrant.tuning == champion_});
    };
    std::ranges::for_each(past_, add);
    std::ranges::for_each(std::span(entrants_).subspan(heat_ == 0 || finished() ? 0 : 1), add);
    return standings;
}

} // namespace adit
