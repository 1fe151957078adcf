#pragma once

#include "engine/mining/engine.h"

#include <QThread>

namespace adit {

// Runs an engine on a thread of its own. Its commands return at once; connect to engine()'s signals for what follows.
class EngineThread {
public:
    explicit EngineThread(EngineSetup setup);
    // Waits for the finds in flight.
    ~EngineThread();
    EngineThread(const EngineThread&) = delete;
    EngineThread& operator=(const EngineThread&) = delete;

    [[nodiscard]] const Engine* engine() const { return engine_; }

    // As in post(&Engine::start, plan). Engine::discover must come first.
    template <class... Parameters, class... Arguments>
    void post(void (Engine::*command)(Parameters...), Arguments... arguments) {
        QMetaObject::invokeMethod(
            engine_, [=, engine = engine_] { (engine->*command)(arguments...); }, Qt::QueuedConnection);
    }

private:
    QThread thread_;
    Engine* engine_;
};

} // namespace adit
