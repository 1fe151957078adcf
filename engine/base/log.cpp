#include "engine/base/log.h"

#include "engine/base/text.h"

#include <spdlog/spdlog.h>

namespace adit::log {
namespace {

void write(spdlog::level::level_enum level, const QString& line) {
    spdlog::log(level, "{}", printable(line, 2000).toStdString());
}

} // namespace

void debug(const QString& line) {
    write(spdlog::level::debug, line);
}

void info(const QString& line) {
    write(spdlog::level::info, line);
}

void warning(const QString& line) {
    write(spdlog::level::warn, line);
}

void error(const QString& line) {
    write(spdlog::level::err, line);
}

void whole(const QString& line) {
    spdlog::error("{}", printable(line, line.size()).toStdString());
}

} // namespace adit::log
