#include "ui/widgets.h"

#include "engine/base/error.h"
#include "engine/base/files.h"

#include <QEvent>
#include <QFileDialog>
#include <QHeaderView>
#include <QMessageBox>
#include <QPainter>
#include <QScrollBar>
#include <QStyle>

#include <array>

namespace adit::ui {
namespace {

void enlarge(QLabel* label, double scale) {
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setBold(true);
    label->setFont(font);
}

} // namespace

void setTone(QWidget* widget, Tone tone) {
    constexpr std::array kNames{"", "quiet", "good", "warning", "bad"};
    const QString name = kNames.at(static_cast<std::size_t>(tone));
    if (widget->property("tone").toString() != name) {
        widget->setProperty("tone", name);
        widget->style()->polish(widget);
        widget->update();
    }
}

QLabel* makeLabel(const QString& text, Tone tone) {
    auto* const label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    setTone(label, tone);
    return label;
}

QLabel* makeNote(const QString& text, Tone tone) {
    QLabel* const label = makeLabel(text, tone);
    label->setWordWrap(true);
    return label;
}

void say(QLabel* label, const QString& text, Tone tone) {
    const QString mark = tone == Tone::Good ? "✓ " : tone == Tone::Warning ? "⚠ " : tone == Tone::Bad ? "✗ " : "";
    label->setText(text.isEmpty() ? text : mark + text);
    label->setHidden(text.isEmpty());
    setTone(label, tone);
}

QLabel* makeHeading(const QString& text, double scale) {
    QLabel* const label = makeLabel(text);
    enlarge(label, scale);
    return label;
}

LineLabel::LineLabel(Tone tone, double scale) {
    setTextFormat(Qt::PlainText);
    setTone(this, tone);
    if (scale > 1) {
        enlarge(this, scale);
    }
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(fontMetrics().height());
}

bool LineLabel::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        setToolTip(fontMetrics().horizontalAdvance(text()) > width() ? plainToolTip(text()) : QString());
    }
    return QLabel::event(event);
}

void LineLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(palette().color(foregroundRole()));
    painter.drawText(contentsRect(), static_cast<int>(alignment()) | Qt::TextSingleLine,
                     fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()));
}

QScrollArea* scrolled(QWidget* content) {
    auto* const area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    content->setAutoFillBackground(false);
    area->viewport()->setAutoFillBackground(false);
    return area;
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QFrame* makeCard() {
    auto* const card = new QFrame;
    card->setProperty("card", true);
    return card;
}

QPushButton* makeButton(const QString& name, const QString& text, const std::function<void()>& onClick) {
    QPushButton* const button = named(new QPushButton(text), name);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, onClick);
    return button;
}

QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets) {
    auto* const row = new QHBoxLayout;
    for (QWidget* widget : widgets) {
        widget != nullptr ? row->addWidget(widget) : row->addStretch(1);
    }
    return row;
}

Table::Table(const QString& name, const QString& title, const QStringList& headings, int firstNumber, int lastNumber)
    : QTableWidget(0, static_cast<int>(headings.size())), firstNumber_(firstNumber), lastNumber_(lastNumber) {
    named(this, name, title);
    setHorizontalHeaderLabels(headings);
    for (int column = 0; column < columnCount(); ++column) {
        horizontalHeaderItem(column)->setTextAlignment(alignmentOf(column));
    }
    if (lastNumber >= 0 && lastNumber + 1 < columnCount()) {
        horizontalHeaderItem(lastNumber + 1)->setText("  " + headings[lastNumber + 1]);
    }
    setEditTriggers(NoEditTriggers);
    setSelectionBehavior(SelectRows);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setHighlightSections(false);
    resizeColumnsToContents();
}

Qt::Alignment Table::alignmentOf(int column) const {
    return (column >= firstNumber_ && column <= lastNumber_ ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter;
}

void Table::setRows(const QList<QStringList>& rows) {
    setRowCount(static_cast<int>(rows.size()));
    for (int column = 0; column < columnCount(); ++column) {
        const auto dash = [column](const QStringList& row) { return row.value(column) == "–"; };
        setColumnHidden(column, !rows.isEmpty() && std::ranges::all_of(rows, dash));
    }
    horizontalHeader()->setStretchLastSection(!isColumnHidden(columnCount() - 1));
    for (int row = 0; row < rowCount(); ++row) {
        for (int column = 0; column < columnCount(); ++column) {
            if (item(row, column) == nullptr) {
                setItem(row, column, new QTableWidgetItem);
                item(row, column)->setTextAlignment(alignmentOf(column));
            }
            // Words that follow a figure would touch it.
            const QString text = (column == lastNumber_ + 1 && column > 0 ? "   " : "") + rows[row].value(column);
            if (QTableWidgetItem* const cell = item(row, column); cell->text() != text) {
                cell->setText(text);
                cell->setToolTip(text.size() > 20 ? plainToolTip(text) : QString());
                // Columns only grow, so that they hold still while figures change.
                const int needed = std::min(fontMetrics().horizontalAdvance(text) + 18, 260);
                if (column + 1 < columnCount() && !isColumnHidden(column) && needed > columnWidth(column)) {
                    setColumnWidth(column, needed);
                }
            }
        }
    }
}

void Table::fitRows(int most) {
    const QScrollBar* const bar = horizontalScrollBar();
    setFixedHeight(horizontalHeader()->sizeHint().height() +
                   std::clamp(rowCount(), 1, std::max(most, 1)) * verticalHeader()->defaultSectionSize() +
                   (bar->maximum() > 0 ? bar->sizeHint().height() : 0) + 4);
}

QString askFileToOpen(QWidget* parent, const QString& title, const QString& filter) {
    return QFileDialog::getOpenFileName(parent, title, {}, filter);
}

void saveAs(QWidget* parent, const QString& title, const QString& suggestedName,
            const std::function<QByteArray()>& content) {
    if (const QString path = QFileDialog::getSaveFileName(parent, title, suggestedName); !path.isEmpty()) {
        attempt(parent, [&] { writeFile(path, content()); });
    }
}

bool attempt(QWidget* parent, const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const Error& error) {
        auto* const box = new QMessageBox(QMessageBox::Warning, "Adit", messageOf(error), QMessageBox::Ok, parent);
        box->setTextFormat(Qt::PlainText);
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->open();
        return false;
    }
}

} // namespace adit::ui
