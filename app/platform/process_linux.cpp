#include "app/process.h"

#include "app/output.h"
#include "engine/base/background.h"
#include "engine/base/log.h"
#include "engine/base/text.h"

#include <QDir>
#include <QProcess>
#include <QSocketNotifier>

#include <fcntl.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include <csignal>

namespace adit::process {
namespace {

constexpr const char* kHandOverPrefix = "ADIT_RESUME_";

int signalDescriptor() {
    static const int kDescriptor = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    return kDescriptor;
}

bool& restartWanted() {
    static bool wanted = false;
    return wanted;
}

void replaceProcess(char** arguments) {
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

void restartAtExit() {
    log::warning(Text::tr("Adit starts itself afresh, to get the GPU back"));
    restartWanted() = true;
}

QString handedOver(const QString& name) {
    return qEnvironmentVariable(qPrintable(kHandOverPrefix + name));
}

void handOver(const QString& name, const QString& value) {
    qputenv(qPrintable(kHandOverPrefix + name), value.toUtf8());
}

QByteArray askNewProcess(const QString& name, Milliseconds limit) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(kHandOverPrefix + name, "yes");
    QProcess child;
    child.setProcessEnvironment(environment);
    child.start("/proc/self/exe", {});
    child.waitForFinished(static_cast<int>(limit.count()));
    return child.readAllStandardOutput();
}

int finish(int exitStatus, char** arguments) {
    closeOutput();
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
