#include "measure.h"

#include "app/logging.h"
#include "app/process.h"

#include <QApplication>

namespace adit::measure {

Seconds waitUntil(const std::function<bool()>& done) {
    const Clock::time_point start = Clock::now();
    // The engine's snapshots keep waking this.
    while (!done()) {
        if (since(start) > 2min) {
            throw Error("Timed out");
        }
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    return since(start);
}

void waitFor(Seconds time) {
    QEventLoop loop;
    QTimer::singleShot(std::chrono::ceil<Milliseconds>(time), Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

} // namespace adit::measure

int main(int argc, char** argv) {
    using namespace adit;
    const int status = reportingErrors([&] {
        const QApplication application(argc, argv);
        const QStringList arguments = QApplication::arguments().mid(1);
        logging::toStandardError(false, logging::Detail::WarningsOnly);
        const std::map<QString, std::function<void()>> subjects{{"cpu", measure::cpu},
                                                                {"latency", measure::latency},
                                                                {"cycles", measure::cycles},
                                                                {"window", [&] { measure::window(arguments); }}};
        if (!subjects.contains(arguments.value(0))) {
            throw InputError("Usage: measure cpu | latency | cycles | window FOLDER SECONDS [OPTIONS]");
        }
        subjects.at(arguments.first())();
        return 0;
    });
    return process::finish(status, argv);
}
