#pragma once

#include "engine/base/clock.h"

#include <QObject>

#include <functional>

// This process's life: signals, the terminal, and starting afresh.
namespace adit::process {

// Calls `handler` from the event loop at SIGINT, SIGTERM or SIGHUP, for as long as `context` lives.
void onQuitSignal(QObject* context, const std::function<void()>& handler);

bool isTerminal(std::FILE* stream);

// A GPU fault can poison the process, which then replaces itself.
void restartAtExit();
// What a restart hands on to the next process; empty in the first.
QString handedOver(const QString& name);
void handOver(const QString& name, const QString& value);

// Runs this program again, with `name` handed over to it, and returns what it printed within the limit.
QByteArray askNewProcess(const QString& name, Milliseconds limit);

// The last thing that main() does.
int finish(int exitStatus, char** arguments);

} // namespace adit::process
