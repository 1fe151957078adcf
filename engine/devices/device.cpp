#include "engine/devices/device.h"

#include "engine/base/text.h"

#include <algorithm>

namespace adit {

std::vector<DevicePtr> Hardware::select(const QStringList& ids) const {
    QStringList known;
    std::vector<DevicePtr> chosen;
    for (const DevicePtr& device : devices) {
        const DeviceInfo& info = device->info();
        known << info.id;
        if (ids.isEmpty() ? info.isGpu || chosen.empty() : ids.contains(info.id)) {
            chosen.push_back(device);
        }
    }
    for (const QString& id : ids) {
        if (!known.contains(id)) {
            throw InputError(Text::tr("There is no device \"%1\"; this machine has: %2. %3")
                                 .arg(printable(id), known.join(", "), gpuProblem)
                                 .trimmed());
        }
    }
    return chosen;
}

} // namespace adit
