#include "ui/field_note.h"

#include "ui/theme.h"

#include <QEvent>
#include <QPainter>

namespace adit::ui {
namespace {

constexpr QMargins kNotePadding(6, 2, 6, 4);
constexpr int kNoteWrapping = Qt::TextWordWrap | Qt::AlignTop;

} // namespace

FieldNote::FieldNote(const QString& name, QWidget* field, QWidget* page) : field_(field) {
    setParent(page);
    setObjectName(name);
    field->installEventFilter(this);
    fresh_.setSingleShot(true);
    connect(&fresh_, &QTimer::timeout, this, &FieldNote::place);
}

void FieldNote::say(const QString& text, Tone tone) {
    const QString before = this->text();
    ui::say(this, text, tone);
    field_->setAccessibleDescription(text);
    if (this->text() != before && tone != Tone::Quiet) {
        fresh_.start(8000);
    }
    place();
}

bool FieldNote::eventFilter(QObject* /*watched*/, QEvent* event) {
    using enum QEvent::Type;
    if (QList{Move, Resize, Show, FocusIn, FocusOut}.contains(event->type())) {
        place();
    }
    return false;
}

void FieldNote::place() {
    const int width = field_->width();
    open_ = (field_->hasFocus() || fresh_.isActive()) && fontMetrics().horizontalAdvance(text()) > width;
    const QRect room = QRect(0, 0, width, 1000).marginsRemoved(kNotePadding);
    setFixedSize(width,
                 open_ ? fontMetrics().boundingRect(room, kNoteWrapping, text()).marginsAdded(kNotePadding).height()
                       : fontMetrics().height());
    move(field_->mapTo(parentWidget(), QPoint(0, field_->height() + 2)));
    // The page under it stays within reach.
    setAttribute(Qt::WA_TransparentForMouseEvents, open_);
    raise();
}

void FieldNote::paintEvent(QPaintEvent* event) {
    if (!open_) {
        LineLabel::paintEvent(event);
        return;
    }
    QPainter painter(this);
    painter.setPen(theme().line);
    painter.setBrush(theme().card);
    painter.drawRoundedRect(rect().adjusted(0, 0, -1, -1), 4, 4);
    painter.setPen(palette().color(foregroundRole()));
    painter.drawText(rect().marginsRemoved(kNotePadding), kNoteWrapping, text());
}

} // namespace adit::ui
