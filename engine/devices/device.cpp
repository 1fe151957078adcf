#include "engine/devices/device.h"

#include "engine/base/text.h"

#include <algorithm>

namespace adit {

std::size_t Hardware::gpuCount() const {
    return std::ranges::count_if(devices, [](const DevicePtr& device) { return device->info().isGpu; });
}

std::vector<DevicePtr> Hardware::select(const QStringList& ids) const {
    QStringList known;
    std::vector<DevicePtr> chosen;
    for (const DevicePtr& device : devices) {
        const DeviceInfo& info = device->info();
        known << info.id;
        if (ids.isEmpty() ? info.isGpu || (chosen.empty() && !gpuUnavailable) : ids.contains(info.id)) {
            chosen.push_back(device);
        }
    }
    for (const QString& id : ids) {
        bool isNumber = false;
        id.toUInt(&isNumber);
        if (!known.contains(id) && !(isNumber && gpuUnavailable)) {
            throw InputError(Text::tr("There is no device \"%1\"; this machine has: %2. %3")
                                 .arg(printable(id), known.join(", "), gpuProblem)
                                 .trimmed());
        }
    }
    return chosen;
}

bool Hardware::lacks(const QStringList& ids) const {
    const auto present = [this](const QString& id) {
        return std::ranges::any_of(devices, [&id](const DevicePtr& device) { return device->info().id == id; });
    };
    return gpuUnavailable && (ids.isEmpty() || !std::ranges::all_of(ids, present));
}

} // namespace adit
