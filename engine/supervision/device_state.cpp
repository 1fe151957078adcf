#include "engine/supervision/device_state.h"

#include "engine/base/text.h"

namespace adit {

const char* keyOf(DeviceState state) {
    constexpr std::array kNames{
        QT_TRANSLATE_NOOP("adit::Text", "off"),        QT_TRANSLATE_NOOP("adit::Text", "waiting for work"),
        QT_TRANSLATE_NOOP("adit::Text", "starting"),   QT_TRANSLATE_NOOP("adit::Text", "mining"),
        QT_TRANSLATE_NOOP("adit::Text", "paused"),     QT_TRANSLATE_NOOP("adit::Text", "cooling down"),
        QT_TRANSLATE_NOOP("adit::Text", "recovering"), QT_TRANSLATE_NOOP("adit::Text", "not responding"),
        QT_TRANSLATE_NOOP("adit::Text", "set aside"),  QT_TRANSLATE_NOOP("adit::Text", "failed")};
    return kNames.at(static_cast<std::size_t>(state));
}

QString nameOf(DeviceState state) {
    return Text::tr(keyOf(state));
}

QString describeTwoSweeps() {
    return Text::tr(
        "These two coins need the same part of the device, so each gets half of its rate. Only Argon2id gains from "
        "being mined beside another coin.");
}

const WorkerSnapshot& DeviceSnapshot::worker() const {
    static const WorkerSnapshot kNone;
    return workers.empty() ? kNone : workers.front();
}

const WorkerSnapshot* DeviceSnapshot::workerOf(u64 session) const {
    const auto found = std::ranges::find(workers, session, &WorkerSnapshot::session);
    return found != workers.end() ? &*found : nullptr;
}

double DeviceSnapshot::memoryUsedBytes() const {
    u64 own = 0;
    for (const WorkerSnapshot& each : workers) {
        own += each.facts.memoryBytes;
    }
    return sensors.memoryUsedBytes.value_or(static_cast<double>(own));
}

} // namespace adit
