#include "engine/mining/engine_thread.h"

namespace adit {

EngineThread::EngineThread(EngineSetup setup) : engine_(new Engine(std::move(setup))) {
    thread_.setObjectName("engine");
    engine_->moveToThread(&thread_);
    QObject::connect(&thread_, &QThread::finished, engine_, &QObject::deleteLater);
    thread_.start();
}

EngineThread::~EngineThread() {
    QMetaObject::invokeMethod(engine_, &Engine::stopAndWait, Qt::BlockingQueuedConnection);
    thread_.quit();
    thread_.wait();
}

} // namespace adit
