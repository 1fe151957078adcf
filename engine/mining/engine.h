#pragma once

#include "engine/mining/device_runner.h"
#include "engine/mining/share_desk.h"
#include "engine/settings/plan.h"

#include <QTimer>

namespace adit {

struct Notice {
    enum class Kind { Fault, Block };
    Kind kind = Kind::Fault;
    QString text;
};

// What the engine needs from around it.
struct EngineSetup {
    std::function<Hardware()> findHardware;
    QString tuningFolder;
    std::function<bool()> mayRestartProcess = [] { return false; };
    std::function<std::optional<bool>()> onMainsPower{};
    WatchdogTimes watchdog{};
};

// Commands in, snapshots out. Lives on one thread, and is reached from others only by queued signals.
class Engine : public QObject {
    Q_OBJECT

public:
    static constexpr Milliseconds kSnapshotInterval = 250ms;

    explicit Engine(EngineSetup setup);
    ~Engine() override;

    // Must come first.
    void discover();

    // While mining, this changes what differs and leaves the rest running. A plan that cannot work then changes
    // nothing.
    void start(const adit::Plan& plan);
    void stop();
    void setPaused(bool paused);
    void retune();
    void cancelTuning();
    // How long the user has been away, where the desktop can tell.
    void setIdleTime(std::optional<adit::Seconds> idle) { idleTime_ = idle; }

    // Connects to the plan's first pool until it gives work, and mines nothing.
    void testConnection(const adit::Plan& plan);

signals:
    void connectionTested(bool works, const QString& detail);
    void hardwareFound(const adit::Hardware& hardware);
    void snapshotReady(const adit::Snapshot& snapshot);
    void noticed(const adit::Notice& notice);
    // A GPU cannot be used again in this process.
    void restartNeeded();

private:
    void beginRun(std::vector<SourceSetup> sources, const std::vector<DevicePtr>& devices);
    void endRun(const QString& failure);
    void failSoon(const QString& reason);
    void onJob(const JobPtr& job);
    void sendOrders();
    void tick();
    void tendDevices();
    void tell(Notice::Kind kind, const QString& text);
    [[nodiscard]] QString reasonToPause() const;
    void publish();

    EngineSetup setup_;
    Hardware hardware_;
    std::vector<std::unique_ptr<DeviceRunner>> runners_;
    QTimer* ticker_;

    Plan plan_;
    std::unique_ptr<ShareDesk> desk_; // while there is a run
    JobPtr job_;

    std::optional<Seconds> idleTime_;
    bool restartAsked_ = false;
    u32 retunes_ = 0;
    u32 tuneCancels_ = 0;
    Clock::time_point startedAt_;
    Clock::time_point publishedAt_;
    std::optional<Clock::time_point> tightenedToldAt_;
    Snapshot snapshot_;
};

} // namespace adit
