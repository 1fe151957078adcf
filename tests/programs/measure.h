#pragma once

#include "app/wiring.h"

#include <QEventLoop>

// Figures that adit-cli bench does not give. docs/performance.md says what each is.
namespace adit::measure {

void cpu();
void latency();
void cycles();
void window(const QStringList& arguments);

// Runs the event loop until `done`, and returns how long that took. Throws an Error after two minutes.
Seconds waitUntil(const std::function<bool()>& done);
void waitFor(Seconds time);

} // namespace adit::measure
