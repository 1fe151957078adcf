#pragma once

#include <QObject>

#include <functional>

// This process's life on Linux: signals, the terminal, and starting afresh.
namespace adit::process {

// Calls `handler` from the event loop at SIGINT, SIGTERM or SIGHUP, for as long as `context` lives.
void onQuitSignal(QObject* context, const std::function<void()>& handler);

bool isTerminal(std::FILE* stream);

// A GPU fault can poison the process. It then replaces itself, a limited number of times an hour.
bool mayRestart();
void restartAtExit();
// What a restart hands on to the next process; empty in the first.
QString handedOver(const QString& name);
void handOver(const QString& name, const QString& value);

// The last thing that main() does.
int finish(int exitStatus, char** arguments);

} // namespace adit::process
