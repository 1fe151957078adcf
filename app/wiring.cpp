#include "app/wiring.h"

#include "app/process.h"
#include "cuda/discovery.h"
#include "engine/base/files.h"
#include "engine/cpu/cpu_device.h"
#include "engine/settings/settings_json.h"
#include "engine/system/host.h"

#include <QJsonDocument>

namespace adit {
namespace {

// A rig of a dozen cards can take half a minute.
constexpr Milliseconds kLongestDriverStart = 2min;

std::size_t countGpusInNewProcess() {
    return process::askNewProcess("COUNT_GPUS", kLongestDriverStart).split('=').last().trimmed().toUInt();
}

} // namespace

void prepareForTwoCoins() {
    cuda::prepareEnvironment();
}

Hardware findHardware() {
    BackgroundCall<Hardware> gpus(cuda::findGpus);
    Hardware hardware =
        gpus.ready(kLongestDriverStart)
            ? gpus.take()
            : Hardware{.gpuProblem = Text::tr("The NVIDIA driver does not answer."), .gpuUnavailable = true};
    hardware.devices.push_back(std::make_shared<CpuDevice>());
    return hardware;
}

EngineSetup engineSetupFor(FindHardware find, Desktop desktop) {
    return {.findHardware = std::move(find),
            .tuningFolder = cachePath("tuning"),
            .canRestartProcess = true,
            .handedOver = QJsonDocument::fromJson(process::handedOver("ENGINE").toUtf8()).object(),
            .countGpus = countGpusInNewProcess,
            .onMainsPower = [] { return host::onMainsPower(); },
            .idleTime = watchIdleTime(desktop),
            .totalsPath = dataPath("totals.json")};
}

void restartWith(const QJsonObject& handOver) {
    process::handOver("ENGINE", QJsonDocument(handOver).toJson(QJsonDocument::Compact));
    process::restartAtExit();
}

void handOverSettings(const Settings& settings) {
    process::handOver("SETTINGS", QJsonDocument(toJson(settings)).toJson(QJsonDocument::Compact));
}

std::optional<Settings> handedOverSettings() {
    const QJsonDocument json = QJsonDocument::fromJson(process::handedOver("SETTINGS").toUtf8());
    process::handOver("SETTINGS", {});
    return json.isObject() ? std::optional(settingsFromJson(json.object())) : std::nullopt;
}

void answerIfCountingGpus(const FindHardware& find) {
    if (!process::handedOver("COUNT_GPUS").isEmpty()) {
        print(QString("GPUs=%1").arg(find().gpuCount()));
        process::platform::endAtOnce(0);
    }
}

QString settingsPath(const CommandLine& line) {
    return line.has("c") ? line.value("c") : configPath("settings.json");
}

std::optional<Seconds> durationOf(const CommandLine& line) {
    const std::optional<double> seconds = line.number("duration", {0.1, 2e6});
    return seconds ? std::optional(Seconds(*seconds)) : std::nullopt;
}

std::optional<Seconds> durationLeft(const CommandLine& line) {
    const std::optional<Seconds> seconds = durationOf(line);
    if (!seconds) {
        return std::nullopt;
    }
    const qint64 now = QDateTime::currentMSecsSinceEpoch();
    if (process::handedOver("STARTED").isEmpty()) {
        process::handOver("STARTED", QString::number(now));
    }
    return *seconds - Milliseconds(now - process::handedOver("STARTED").toLongLong());
}

int reportingErrors(const std::function<int()>& body, bool (*alsoTell)(const QString&)) {
    try {
        return body();
    } catch (const std::exception& error) {
        const QString message = printable(messageOf(error), 2000);
        printError("adit: " + message);
        if (alsoTell != nullptr) {
            alsoTell(message);
        }
        return dynamic_cast<const InputError*>(&error) != nullptr ? 2 : 1;
    }
}

} // namespace adit
