#include "engine/tuning/autotune.h"

#include "engine/base/log.h"
#include "engine/base/text.h"

namespace adit {
namespace {

// The cap and the block's size decide together how many threads are resident, so each pair is tried.
Tournament::Heat kernelHeat(const std::vector<u32>& caps, const std::vector<u32>& blockSizes) {
    Tournament::Heat heat;
    for (const u32 threads : blockSizes) {
        heat.push_back({.blockThreads = threads});
    }
    for (const u32 cap : caps) {
        heat.push_back({.registerCap = cap});
        for (const u32 threads : blockSizes) {
            heat.push_back({.registerCap = cap, .blockThreads = threads});
        }
    }
    return heat;
}

// Each choice the other way.
Tournament::Heat variantHeat(const Tuning& fixed, const Tuning& inUse) {
    Tournament::Heat heat;
    for (const auto choice : {&Tuning::doubles, &Tuning::multiplyAdds, &Tuning::overlap}) {
        if (const std::optional<u32> value = inUse.*choice; value && !(fixed.*choice)) {
            heat.emplace_back().*choice = 1 - *value;
        }
    }
    return heat;
}

std::vector<Tournament::Heat> heatsFor(const SearchKind::Trials& trials, const Tuning& fixed,
                                       const std::vector<u32>& caps, const SearchFacts& facts) {
    std::vector<Tournament::Heat> heats{
        kernelHeat(caps, fixed.blockThreads ? std::vector<u32>{} : trials.blockThreads)};
    for (const double skew : trials.stageSkews) {
        if (!fixed.stageSkew) {
            heats.front().push_back({.stageSkew = skew});
        }
    }
    for (const u32 fewer : trials.fewerLanes) {
        if (!fixed.lanes && facts.lanes > fewer) {
            heats.front().push_back({.lanes = facts.lanes - fewer});
        }
    }
    if (!fixed.batch && !fixed.launchMs) {
        heats.push_back({{.launchMs = 10}, {.launchMs = 30}});
    }
    if (const Tournament::Heat variants = variantHeat(fixed, facts.variant); !variants.empty()) {
        heats.insert(heats.begin(), variants);
    }
    return heats;
}

} // namespace

QString describe(const Tuning& change) {
    QStringList parts;
    const auto add = [&parts](const auto& knob, const QString& form) {
        if (knob) {
            parts << form.arg(*knob);
        }
    };
    const auto addChoice = [&parts](std::optional<u32> choice, const QString& with, const QString& without) {
        if (choice) {
            parts << (choice == 1U ? with : without);
        }
    };
    addChoice(change.doubles, Text::tr("doubles"), Text::tr("no doubles"));
    addChoice(change.multiplyAdds, Text::tr("multiply-adds"), Text::tr("plain adds"));
    addChoice(change.overlap, Text::tr("overlap"), Text::tr("no overlap"));
    add(change.division, Text::tr("%1 SMs"));
    add(change.registerCap, Text::tr("cap %1"));
    add(change.blockThreads, Text::tr("%1 threads"));
    add(change.lanes, Text::tr("%1 lanes"));
    add(change.stageSkew, Text::tr("stage ratio ×%1"));
    add(change.launchMs, Text::tr("%1 ms batches"));
    return parts.isEmpty() ? Text::tr("default") : parts.join(", ");
}

// Registers are allotted in eights, so only these steps let more threads be resident.
std::vector<u32> capsWorthTrying(Device& device, const SearchSpec& spec, const Tuning& fixed) {
    std::vector<KernelFacts> seen{device.compile(spec, fixed)};
    std::vector<u32> caps;
    u32 count = spec.algorithm->kind->trials.registerCaps;
    for (u32 cap = (seen.front().registers + 7) / 8 * 8; count-- > 0 && cap >= 40;) {
        cap -= 8;
        try {
            if (const KernelFacts facts = device.compile(spec, Tuning{.registerCap = cap}.over(fixed));
                std::ranges::count(seen, facts) == 0) {
                seen.push_back(facts);
                caps.push_back(cap);
            }
        } catch (const Error& error) {
            log::debug(messageOf(error));
        }
    }
    return caps;
}

Autotune::Autotune(const SearchKind::Trials& trials, bool onGpu, const Tuning& fixed, const std::vector<u32>& caps,
                   const SearchFacts& facts)
    : tournament_(heatsFor(onGpu ? trials : SearchKind::Trials{}, fixed, caps, facts), trials.rounds),
      warmUp_(onGpu ? facts.timeToSettle() : 0s),
      trialLength_(std::max<Seconds>(facts.timePerHash * (onGpu ? 0.5 : 2), 150ms)) {}

void Autotune::observe(const BatchResult& batch) {
    spent_ += batch.busy;
    if (tournament_.finished() || (trial_.ran += batch.busy) <= warmUp_) {
        return;
    }
    trial_.measured += batch.busy;
    trial_.effort += batch.effort;
    if (trial_.measured >= trialLength_) {
        tournament_.record(trial_.effort / trial_.measured.count());
        restartTrial();
    }
}

void Autotune::reject() {
    if (!tournament_.finished()) {
        tournament_.dropCurrent();
        restartTrial();
    }
}

TuneProgress Autotune::progress() const {
    TuningResult result{tournament_.champion(), tournament_.gain(), tournament_.standings()};
    if (tournament_.finished()) {
        return {TuneProgress::Phase::Tuned, 1, {}, std::move(result)};
    }
    const Seconds left = std::max<Seconds>(tournament_.trialsLeft() * (warmUp_ + trialLength_) - trial_.ran, 1ms);
    return {TuneProgress::Phase::Measuring, spent_ / (spent_ + left), left, std::move(result)};
}

} // namespace adit
