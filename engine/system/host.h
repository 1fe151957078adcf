#pragma once

#include "engine/base/integers.h"

#include <QString>

#include <memory>
#include <optional>

// What the engine needs from Linux that Qt does not offer.
namespace adit::host {

// What this process can still take without swapping or hitting a cgroup's limit. `root` stands for "/".
u64 availableMemory(const QString& root = {});
u64 totalMemory();

struct Unmap {
    std::size_t bytes = 0;
    void operator()(void* address) const noexcept;
};
using Mapping = std::unique_ptr<void, Unmap>;

// In huge pages where the kernel allows. Throws an Error.
Mapping mapMemory(std::size_t bytes);

QString processorName();

// Nothing if the machine reports no power supply at all.
std::optional<bool> onMainsPower(const QString& root = {});

void lowerThisThreadsPriority();

} // namespace adit::host
