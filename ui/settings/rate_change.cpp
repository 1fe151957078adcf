#include "ui/settings/rate_change.h"

#include "engine/base/text.h"
#include "engine/stats/spread.h"

namespace adit::ui {
namespace {

// As long as each reading of the rate looks back.
constexpr qint64 kRateStep = 2;
constexpr qint64 kComparedSeconds = 20;
constexpr std::size_t kFewestSteps = 4;

} // namespace

RateChange::RateChange(const Controller& controller, const Profile& profile)
    : controller_(controller), settledAt_(QDateTime::currentSecsSinceEpoch() + 1 + kRateStep) {
    const qint64 now = QDateTime::currentSecsSinceEpoch();
    before_ =
        controller.history().ratesBetween(controller.algorithmOf(profile).name, now - kComparedSeconds, now, kRateStep);
}

std::pair<QString, Tone> RateChange::describe(const Profile& profile) {
    const Snapshot& snapshot = controller_.snapshot();
    if (!controller_.mines(profile) || snapshot.state != Snapshot::State::Running) {
        return {};
    }
    const qint64 now = QDateTime::currentSecsSinceEpoch();
    for (const DeviceSnapshot& device : snapshot.devices) {
        const WorkerSnapshot* const worker = device.workerOf(controller_.sessionOf(profile)->id);
        if (worker != nullptr && !worker->refusal.isEmpty()) {
            return {Text::tr("%1 keeps its old settings. %2").arg(device.info.label(), worker->refusal), Tone::Bad};
        }
        // A new kernel has to compile and pass its test, lanes have to fill, and autotune's trials have to end.
        if (worker != nullptr &&
            (worker->state == DeviceState::Starting || Clock::now() < worker->settledAt || worker->tuning.running())) {
            settledAt_ = now + kRateStep;
        }
    }
    return compare(before_,
                   controller_.history().ratesBetween(controller_.algorithmOf(profile).name,
                                                      std::max(settledAt_, now - kComparedSeconds), now, kRateStep));
}

std::pair<QString, Tone> RateChange::compare(const std::vector<double>& before, const std::vector<double>& after) {
    if (before.size() < kFewestSteps) {
        return {tr("Saved. Too little was mined before it to compare."), Tone::Plain};
    }
    if (after.size() < kFewestSteps) {
        return {tr("Before: %1. Measuring…").arg(formatRate(medianOf(before))), Tone::Plain};
    }
    const QString both =
        tr("Before: %1. After: %2.").arg(formatRate(medianOf(before)), formatRate(medianOf(after))) + ' ';
    const double change = medianOf(after) / medianOf(before) - 1;
    const QString percent = QLocale().toString(100 * std::abs(change), 'f', 1);
    if (std::abs(change) <= noiseBetween(before, after)) {
        return {both + tr("That is no clear difference."), Tone::Plain};
    }
    return change > 0 ? std::pair{both + tr("It is %1% faster.").arg(percent), Tone::Good}
                      : std::pair{both + tr("It is %1% slower.").arg(percent), Tone::Warning};
}

} // namespace adit::ui
