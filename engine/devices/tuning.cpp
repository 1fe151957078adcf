#include "engine/devices/tuning.h"

#include "engine/base/error.h"
#include "engine/base/text.h"

namespace adit {
namespace {

template <class Visit> void forEachKnob(Visit visit) {
    visit("batch", &Tuning::batch, kBatchLimits);
    visit("regcap", &Tuning::registerCap, kRegisterCapLimits);
    visit("lanes", &Tuning::lanes, kLaneLimits);
    visit("vram", &Tuning::vramGiB, kVramLimits);
    visit("threads", &Tuning::cpuThreads, kCpuThreadLimits);
    visit("block_threads", &Tuning::blockThreads, Limits{32, 1024});
    visit("launch_ms", &Tuning::launchMs, Limits{1, 200});
    visit("stage_skew", &Tuning::stageSkew, Limits{0.5, 2});
    visit("ram", &Tuning::ramGiB, kVramLimits);
    visit("division", &Tuning::division, kCpuThreadLimits);
    visit("pl", &Tuning::powerWatts, kPowerLimits);
    visit("lock_cclock", &Tuning::lockedMHz, kClockLimits);
    visit("doubles", &Tuning::doubles, Limits{0, 1});
    visit("multiply_adds", &Tuning::multiplyAdds, Limits{0, 1});
    visit("overlap", &Tuning::overlap, Limits{0, 1});
}

} // namespace

Tuning Tuning::over(const Tuning& fallback) const {
    Tuning merged = *this;
    forEachKnob([&](const char*, auto knob, Limits) {
        if (!(merged.*knob)) {
            merged.*knob = fallback.*knob;
        }
    });
    return merged;
}

void Tuning::set(const QString& name, const QString& valueOrAuto) {
    bool known = false;
    forEachKnob([&]<class Number>(const char* knobName, std::optional<Number> Tuning::*knob, Limits limits) {
        if (name != knobName) {
            return;
        }
        known = true;
        if (cleanPasted(valueOrAuto).compare("auto", Qt::CaseInsensitive) == 0) {
            (this->*knob).reset();
        } else if constexpr (std::is_integral_v<Number>) {
            this->*knob = static_cast<Number>(parseWholeNumber(valueOrAuto, name, limits));
        } else {
            this->*knob = parseNumber(valueOrAuto, name, limits);
        }
    });
    if (!known) {
        throw InputError(Text::tr("unknown key \"%1\"").arg(printable(name)));
    }
}

QJsonObject Tuning::toJson() const {
    QJsonObject json;
    forEachKnob([&](const char* name, auto knob, Limits) {
        if (const auto& value = this->*knob) {
            json[name] = static_cast<double>(*value);
        }
    });
    return json;
}

} // namespace adit
