#pragma once

#include <QColor>
#include <QPen>

namespace adit::ui {

struct Theme {
    QColor window;
    QColor card;
    QColor line;
    QColor text;
    QColor quiet;
    QColor accent;
    QColor good;
    QColor warning;
    QColor bad;
    QColor focus;

    // Each has its own dashes as well as its own colour.
    [[nodiscard]] QPen seriesPen(int index) const;
};

const Theme& theme();
// "light", "dark" or "system".
void applyTheme(const QString& name);

} // namespace adit::ui
