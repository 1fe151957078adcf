#include "ui/controller.h"

#include "engine/base/log.h"
#include "engine/settings/paste.h"

namespace adit::ui {

Controller::Controller(SettingsStore store, Settings settings, const QString& historyPath)
    : store_(std::move(store)), settings_(std::move(settings)), recorder_(historyPath) {
    connect(this, &Controller::stop, this, [this] { miningWanted_ = false; });
}

void Controller::attach(const Engine* engine) {
    constexpr auto kQueued = Qt::QueuedConnection;
    connect(this, &Controller::run, engine, &Engine::start, kQueued);
    connect(this, &Controller::stop, engine, &Engine::stop, kQueued);
    connect(this, &Controller::pause, engine, &Engine::setPaused, kQueued);
    connect(this, &Controller::retune, engine, &Engine::retune, kQueued);
    connect(this, &Controller::cancelTuning, engine, &Engine::cancelTuning, kQueued);
    connect(this, &Controller::testConnection, engine, &Engine::testConnection, kQueued);
    connect(this, &Controller::idleTimeChanged, engine, &Engine::setIdleTime, kQueued);
    connect(engine, &Engine::noticed, this, &Controller::noticed, kQueued);
    connect(engine, &Engine::connectionTested, this, &Controller::connectionTested, kQueued);
    connect(engine, &Engine::hardwareFound, this, &Controller::onHardware, kQueued);
    connect(
        engine, &Engine::snapshotReady, this,
        [this](const Snapshot& snapshot) {
            snapshot_ = snapshot;
            recorder_.record(snapshot);
            emit snapshotChanged();
        },
        kQueued);
}

void Controller::adopt(const Plan& plan, bool start) {
    settings_.profile() = plan.profile;
    settings_.rules = plan.rules;
    adopted_ = plan;
    miningWanted_ = start;
    emit settingsChanged();
}

void Controller::onHardware(const Hardware& hardware) {
    hardware_ = hardware;
    try {
        if (adopted_) {
            adopted_->foldIntoProfile(hardware);
            settings_.profile().devices = adopted_->profile.devices;
        }
        if (miningWanted_) {
            emit run(plan());
        }
    } catch (const InputError& error) {
        emit noticed({Notice::Kind::Fault, messageOf(error)});
    }
    emit settingsChanged();
}

void Controller::draft(const Settings& settings) {
    if (std::exchange(settings_, settings) != settings) {
        beforePaste_.reset();
    }
    emit settingsChanged();
}

void Controller::change(const Settings& settings) {
    holdReason_.clear();
    draft(settings);
    save();
    if (snapshot_.active()) {
        emit run(plan());
    }
}

void Controller::paste(const QString& text) {
    const Settings before = settings_;
    const Pasted result = adit::paste(before, text, hardware_);
    change(result.settings);
    beforePaste_ = before;
    std::ranges::for_each(result.report, log::info);
    emit pasted(result.report.join(' '));
}

void Controller::undoPaste() {
    if (const std::optional<Settings> before = canUndoPaste() ? std::exchange(beforePaste_, {}) : std::nullopt) {
        change(*before);
        emit confirmed(tr("The paste was undone"));
    }
}

void Controller::holdStart(const QString& reason) {
    holdReason_ = reason;
    emit settingsChanged();
}

void Controller::start() {
    if (!holdReason_.isEmpty()) {
        return;
    }
    save();
    miningWanted_ = true;
    if (!hardware_.devices.empty()) {
        emit run(plan());
    }
}

void Controller::toggle() {
    if (snapshot_.active()) {
        emit stop();
    } else {
        start();
    }
}

void Controller::save() {
    try {
        store_.save(settings_);
    } catch (const Error& error) {
        log::warning(messageOf(error));
        emit noticed({Notice::Kind::Fault, messageOf(error)});
    }
}

} // namespace adit::ui
