#include "app/commands/commands.h"
#include "app/console.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace adit::commands {

int devices(const Context& context) {
    const Hardware hardware = context.findHardware();
    QJsonArray entries;
    QList<QStringList> rows{{"ID", "Name", "Memory", "Details"}};
    for (const DevicePtr& device : hardware.devices) {
        const DeviceInfo& info = device->info();
        entries.append(QJsonObject{{"id", info.id},
                                   {"key", info.key},
                                   {"type", info.isGpu ? "cuda" : "cpu"},
                                   {"name", info.name},
                                   {"memory_bytes", static_cast<qint64>(info.memoryBytes)},
                                   {"pci_bus_id", info.pciBusId},
                                   {"details", info.detail}});
        rows.append({info.id, info.name, formatBytes(static_cast<double>(info.memoryBytes)), info.detail});
    }
    print(
        context.line.has("json")
            ? QJsonDocument(QJsonObject{{"devices", entries}, {"gpu_problem", hardware.gpuProblem}}).toJson().trimmed()
            : (alignColumns(rows, 2, 2) + '\n' + hardware.gpuProblem).trimmed());
    return 0;
}

} // namespace adit::commands
