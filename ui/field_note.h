#pragma once

#include "ui/widgets.h"

#include <QTimer>

namespace adit::ui {

// A remark under a field, as wide as that is. It is one line, and opens over the page while the field has the focus or
// the text is new, so that nothing moves.
class FieldNote : public LineLabel {
public:
    // `page` holds the field, and all that the note may cover.
    FieldNote(const QString& name, QWidget* field, QWidget* page);

    void say(const QString& text, Tone tone);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void place();

    QWidget* field_;
    QTimer fresh_;
    bool open_ = false;
};

} // namespace adit::ui
