#pragma once

#include <QStringList>

// Whether the desktop opens Adit at login.
namespace adit::ui::autostart {

bool isOn();
// Throws an Error.
void set(bool on, const QStringList& arguments);

} // namespace adit::ui::autostart
