#include "app/wiring.h"

#include "app/process.h"
#include "cuda/discovery.h"
#include "engine/base/files.h"
#include "engine/cpu/cpu_device.h"
#include "engine/system/host.h"

namespace adit {

Hardware findHardware() {
    Hardware hardware = cuda::findGpus();
    hardware.devices.push_back(std::make_shared<CpuDevice>());
    return hardware;
}

EngineSetup engineSetupFor(FindHardware find) {
    return {std::move(find), cachePath("tuning"), process::mayRestart, [] { return host::onMainsPower(); }};
}

QList<QCommandLineOption> programOptions() {
    return {{{"c", "config"}, {}, "value"},
            {{"l", "log-file"}, {}, "value"},
            {"duration", {}, "value"},
            {{"api-port", "http-port"}, {}, "value"},
            {"api-bind", {}, "value"},
            {"api-token", {}, "value"},
            QCommandLineOption("no-color"),
            QCommandLineOption(QStringList{"h", "help"}),
            QCommandLineOption(QStringList{"V", "version"})};
}

QString settingsPath(const CommandLine& line) {
    return line.has("c") ? line.value("c") : configPath("settings.json");
}

std::optional<Seconds> durationLeft(const CommandLine& line) {
    const std::optional<double> seconds = line.number("duration", {0.1, 2e6});
    if (!seconds) {
        return std::nullopt;
    }
    const qint64 now = QDateTime::currentMSecsSinceEpoch();
    if (process::handedOver("STARTED").isEmpty()) {
        process::handOver("STARTED", QString::number(now));
    }
    return Seconds(*seconds) - Milliseconds(now - process::handedOver("STARTED").toLongLong());
}

int reportingErrors(const std::function<int()>& body) {
    try {
        return body();
    } catch (const std::exception& error) {
        std::fputs(("adit: " + printable(messageOf(error), 2000) + '\n').toUtf8().constData(), stderr);
        return dynamic_cast<const InputError*>(&error) != nullptr ? 2 : 1;
    }
}

void print(const QString& line) {
    std::fputs((line + '\n').toUtf8().constData(), stdout);
    std::fflush(stdout);
}

} // namespace adit
