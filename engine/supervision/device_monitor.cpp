#include "engine/supervision/device_monitor.h"

namespace adit {

bool tooHot(bool resting, std::optional<double> celsius, const Rules& rules) {
    if (!rules.heatLimit) {
        return false;
    }
    return !celsius ? resting : resting ? *celsius > rules.resumeCelsius : *celsius >= rules.pauseCelsius;
}

struct DeviceMonitor::Shared {
    std::mutex mutex;
    std::condition_variable_any changed;
    bool on = false;
    Sensors latest;
    Clock::time_point readAt;

    void read(const Device& device, Seconds interval, const std::stop_token& stop) {
        std::unique_lock lock(mutex);
        while (changed.wait(lock, stop, [this] { return on; }) && !stop.stop_requested()) {
            lock.unlock();
            const Sensors sensors = device.readSensors();
            lock.lock();
            latest = on ? sensors : Sensors{};
            readAt = Clock::now();
            changed.wait_until(lock, stop, after(interval), [this] { return !on; });
        }
    }
};

DeviceMonitor::DeviceMonitor(DevicePtr device, Seconds interval)
    : interval_(interval), shared_(std::make_shared<Shared>()),
      thread_([device = std::move(device), interval,
               shared = shared_](const std::stop_token& stop) { shared->read(*device, interval, stop); },
              50ms) {}

void DeviceMonitor::setOn(bool on) {
    const std::scoped_lock lock(shared_->mutex);
    if (std::exchange(shared_->on, on) != on) {
        shared_->latest = {};
        shared_->changed.notify_one();
    }
}

Sensors DeviceMonitor::sensors() const {
    const std::scoped_lock lock(shared_->mutex);
    return since(shared_->readAt) < interval_ + 10s ? shared_->latest : Sensors{};
}

} // namespace adit
