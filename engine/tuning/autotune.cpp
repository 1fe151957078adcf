#include "engine/tuning/autotune.h"

#include "engine/base/log.h"
#include "engine/base/text.h"

#include <QJsonDocument>

namespace adit {
namespace {

// Registers are allotted in eights, so only these steps let more threads be resident.
std::vector<u32> distinctCaps(Device& device, const SearchSpec& spec, u32 count) {
    std::vector<KernelFacts> seen{device.compile(spec, {})};
    std::vector<u32> caps;
    for (u32 cap = (seen.front().registers + 7) / 8 * 8; count-- > 0 && cap >= 40;) {
        cap -= 8;
        try {
            if (const KernelFacts facts = device.compile(spec, {.registerCap = cap});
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

} // namespace

QString describe(const Tuning& change) {
    QStringList parts;
    const auto add = [&parts](const auto& knob, const QString& form) {
        if (knob) {
            parts << form.arg(*knob);
        }
    };
    add(change.registerCap, Text::tr("cap %1"));
    add(change.blockThreads, Text::tr("%1 threads"));
    add(change.lanes, Text::tr("%1 lanes"));
    add(change.stageSkew, Text::tr("stage ratio ×%1"));
    add(change.launchMs, Text::tr("%1 ms batches"));
    return parts.isEmpty() ? Text::tr("default") : parts.join(", ");
}

Autotune::Autotune(DevicePtr device, const SearchSpec& spec, const Tuning& fixed, const SearchFacts& facts,
                   TuningCache cache)
    : device_(std::move(device)), spec_(spec), fixed_(fixed), cache_(std::move(cache)),
      key_(QStringList{spec.algorithm->name, spec.rolled ? "rolled" : "plain", device_->fingerprint(spec),
                       QString("%1GiB").arg(facts.memoryBudgetBytes >> 30),
                       QJsonDocument(fixed.toJson()).toJson(QJsonDocument::Compact)}
               .join(' ')),
      result_(cache_.find(key_)) {}

void Autotune::start() {
    cancel();
    started_ = Clock::now();
    const u32 count = fixed_.registerCap ? 0 : spec_.algorithm->kind->trials.registerCaps;
    caps_ = std::make_unique<BackgroundCall<std::vector<u32>>>([device = device_, spec = spec_, count] {
        return count == 0 ? std::vector<u32>() : distinctCaps(*device, spec, count);
    });
}

void Autotune::cancel() {
    caps_.reset();
    tournament_.reset();
}

Tuning Autotune::wanted() const {
    return fixed_.over(tournament_ ? tournament_->current() : result_ ? result_->best : Tuning{});
}

void Autotune::beginTournament(const std::vector<u32>& caps, const SearchFacts& facts) {
    const SearchKind::Trials& trials = spec_.algorithm->kind->trials;
    const bool gpu = device_->info().isGpu;
    std::vector<Tournament::Heat> heats{
        kernelHeat(caps, gpu && !fixed_.blockThreads ? trials.blockThreads : std::vector<u32>{})};
    for (const double skew : trials.stageSkews) {
        if (gpu && !fixed_.stageSkew) {
            heats.front().push_back({.stageSkew = skew});
        }
    }
    for (const u32 fewer : trials.fewerLanes) {
        if (gpu && !fixed_.lanes && facts.lanes > fewer) {
            heats.front().push_back({.lanes = facts.lanes - fewer});
        }
    }
    if (!fixed_.batch && !fixed_.launchMs) {
        heats.push_back({{.launchMs = 10}, {.launchMs = 30}});
    }
    // The old lanes may have to finish, and the new ones then take as long again to fill the pool.
    warmUp_ = gpu ? 2.15 * facts.timePerHash : 0s;
    trialLength_ = std::max<Seconds>(facts.timePerHash * (gpu ? 0.5 : 2), 150ms);
    ran_ = measured_ = {};
    effort_ = 0;
    tournament_.emplace(std::move(heats), trials.rounds);
    afterTrial();
}

void Autotune::observe(const BatchResult& batch, const SearchFacts& facts) {
    if (caps_ && caps_->ready()) {
        beginTournament(std::exchange(caps_, nullptr)->take(), facts);
        return;
    }
    if (!tournament_ || (ran_ += batch.busy) <= warmUp_) {
        return;
    }
    measured_ += batch.busy;
    effort_ += batch.effort;
    if (measured_ >= trialLength_) {
        tournament_->record(effort_ / measured_.count());
        afterTrial();
    }
}

bool Autotune::reject() {
    if (wanted() == fixed_) {
        cancel();
        return false;
    }
    if (tournament_) {
        tournament_->dropCurrent();
        afterTrial();
    } else {
        result_.reset();
    }
    return true;
}

void Autotune::afterTrial() {
    ran_ = measured_ = {};
    effort_ = 0;
    if (tournament_->finished()) {
        result_ = progress().result;
        tournament_.reset();
        cache_.store(key_, *result_);
        log::info(Text::tr("%1 is tuned for %2: %3, %4% over the default")
                      .arg(device_->info().label(), spec_.algorithm->name, describe(result_->best))
                      .arg(100 * result_->gain, 0, 'f', 1));
    }
}

TuneProgress Autotune::progress() const {
    using enum TuneProgress::Phase;
    if (caps_) {
        return {Compiling, 0, spec_.algorithm->kind->trials.typicalTime, {}};
    }
    if (!tournament_) {
        return {result_ ? Tuned : Untuned, result_ ? 1.0 : 0.0, {}, result_.value_or(TuningResult{})};
    }
    const Seconds left = std::max<Seconds>(tournament_->trialsLeft() * (warmUp_ + trialLength_) - ran_, 0s);
    return {Measuring,
            since(started_) / (since(started_) + left),
            left,
            {tournament_->champion(), tournament_->gain(), tournament_->standings()}};
}

} // namespace adit
