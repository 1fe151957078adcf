#pragma once

#include "app/desktop/idle_watch.h"
#include "app/output.h"
#include "engine/base/text.h"
#include "engine/mining/engine.h"
#include "engine/settings/command_line.h"

// What the two programs share.
namespace adit {

using FindHardware = std::function<Hardware()>;

// Before findHardware(), where the program may come to mine two. It costs about 100 MB of RAM for each card.
void prepareForTwoCoins();
Hardware findHardware();
EngineSetup engineSetupFor(FindHardware find, Desktop desktop = Desktop::Possible);
// For Engine::restartNeeded. The caller must then leave its event loop.
void restartWith(const QJsonObject& handOver);
void handOverSettings(const Settings& settings);
// Nothing in the first process. Only one call gets them.
std::optional<Settings> handedOverSettings();
// Ends the process if it was started only to count the GPUs for another.
void answerIfCountingGpus(const FindHardware& find);

QString settingsPath(const CommandLine& line);
std::optional<Seconds> durationOf(const CommandLine& line);
// What is left of it, since it goes on across a restart.
std::optional<Seconds> durationLeft(const CommandLine& line);

// Runs a program's body. An Error becomes one line on standard error, and exit status 1 or, for bad input, 2.
int reportingErrors(const std::function<int()>& body, bool (*alsoTell)(const QString&) = nullptr);

} // namespace adit
