#include "app/process.h"

#include "engine/base/background.h"
#include "engine/base/log.h"
#include "engine/base/text.h"

#include <QDateTime>
#include <QDir>
#include <QSocketNotifier>

#include <fcntl.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include <csignal>

namespace adit::process {
namespace {

constexpr qsizetype kRestartsPerHour = 5;

int signalDescriptor() {
    static const int kDescriptor = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    return kDescriptor;
}

bool& restartWanted() {
    static bool wanted = false;
    return wanted;
}

QStringList recentRestarts() {
    QStringList times = handedOver("RESTARTS").split(',', Qt::SkipEmptyParts);
    times.removeIf([](const QString& time) { return QDateTime::currentSecsSinceEpoch() - time.toLongLong() > 3600; });
    return times;
}

void replaceProcess(char** arguments) {
    handOver("RESTARTS", (recentRestarts() << QString::number(QDateTime::currentSecsSinceEpoch())).join(','));
    // The driver frees a context only once its descriptors are closed.
    for (const QString& descriptor : QDir("/proc/self/fd").entryList(QDir::AllEntries | QDir::System)) {
        if (descriptor.toInt() > STDERR_FILENO) {
            fcntl(descriptor.toInt(), F_SETFD, FD_CLOEXEC);
        }
    }
    execvp(arguments[0], arguments);
    execv("/proc/self/exe", arguments);
}

} // namespace

void onQuitSignal(QObject* context, const std::function<void()>& handler) {
    auto* const notifier = new QSocketNotifier(signalDescriptor(), QSocketNotifier::Read, context);
    QObject::connect(notifier, &QSocketNotifier::activated, context, [handler] {
        eventfd_t count = 0;
        eventfd_read(signalDescriptor(), &count);
        handler();
    });
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        // Under nohup, a hang-up is meant to be ignored.
        if (std::signal(number, [](int) { eventfd_write(signalDescriptor(), 1); }) == SIG_IGN && number == SIGHUP) {
            std::signal(number, SIG_IGN);
        }
    }
    std::signal(SIGPIPE, SIG_IGN);
}

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

bool mayRestart() {
    return recentRestarts().size() < kRestartsPerHour;
}

void restartAtExit() {
    log::warning(Text::tr("Adit starts itself afresh, to get the GPU back"));
    restartWanted() = true;
}

QString handedOver(const QString& name) {
    return qEnvironmentVariable(qPrintable("ADIT_RESUME_" + name));
}

void handOver(const QString& name, const QString& value) {
    qputenv(qPrintable("ADIT_RESUME_" + name), value.toUtf8());
}

int finish(int exitStatus, char** arguments) {
    std::fflush(nullptr);
    if (restartWanted()) {
        replaceProcess(arguments);
        exitStatus = EXIT_FAILURE;
    }
    if (BackgroundThread::anyRunning()) {
        std::_Exit(exitStatus);
    }
    return exitStatus;
}

} // namespace adit::process
