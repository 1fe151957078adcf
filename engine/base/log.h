#pragma once

#include <QString>

// One line each, to spdlog's default logger, from any thread.
namespace adit::log {

void debug(const QString& line);
void info(const QString& line);
void warning(const QString& line);
void error(const QString& line);
// An error whose line is never cut short, because it holds the only copy of something.
void whole(const QString& line);

} // namespace adit::log
