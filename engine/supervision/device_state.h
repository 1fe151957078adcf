#pragma once

#include "engine/stats/rate_meter.h"
#include "engine/supervision/worker_link.h"

namespace adit {

// In rising order of how much they matter: a device with several workers shows the last of theirs.
enum class DeviceState { Off, Waiting, Starting, Mining, Paused, Cooling, Recovering, NotResponding, SetAside, Failed };

// For people, and for programs.
QString nameOf(DeviceState state);
const char* keyOf(DeviceState state);

QString describeTwoSweeps();

// One session's work on one device. What it has from SearchStatus is empty while no search is open.
struct WorkerSnapshot : SearchStatus {
    u64 session = 0; // its id
    DeviceState state = DeviceState::Off;
    Rates rates;
    double recentRate = 0; // over two seconds, for charts
    double hashes = 0;     // in this session
};

struct DeviceSnapshot {
    DeviceInfo info;
    DeviceState state = DeviceState::Off;
    QString problem;
    Sensors sensors;                     // empty while it is off or paused
    std::vector<WorkerSnapshot> workers; // one for each session that names it
    bool twoSweeps = false;

    // The first, or an empty one.
    [[nodiscard]] const WorkerSnapshot& worker() const;
    // Null unless that session names the device.
    [[nodiscard]] const WorkerSnapshot* workerOf(u64 session) const;
    // Of the card or, for the CPU, of Adit's arenas.
    [[nodiscard]] double memoryUsedBytes() const;
};

} // namespace adit
