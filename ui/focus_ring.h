#pragma once

namespace adit::ui {

// From now on, the control that has the focus has a clear ring around it.
void showFocusRing();

} // namespace adit::ui
