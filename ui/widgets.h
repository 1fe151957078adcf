#pragma once

#include <QAbstractButton>
#include <QBoxLayout>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QTableWidget>

#include <functional>

// Small pieces that every page uses.
namespace adit::ui {

enum class Tone { Plain, Quiet, Good, Warning, Bad };
void setTone(QWidget* widget, Tone tone);

// Never reads its text as markup, since much of that comes from pools.
QLabel* makeLabel(const QString& text = {}, Tone tone = Tone::Plain);
// One that wraps.
QLabel* makeNote(const QString& text = {}, Tone tone = Tone::Quiet);
// Hides the label while it has nothing to say. A mark goes before the text, so that colour is not the only signal.
void say(QLabel* label, const QString& text, Tone tone);
QString plainToolTip(const QString& text);

QFrame* makeCard();
QPushButton* makeButton(const QString& name, const QString& text, const std::function<void()>& onClick);

template <class Widget> Widget* named(Widget* widget, const QString& objectName, const QString& accessibleName = {}) {
    widget->setObjectName(objectName);
    widget->setAccessibleName(accessibleName);
    return widget;
}

// A null widget stands for stretch.
QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets);

// Read-only. Columns from `firstNumber` to `lastNumber` are set to the right.
class Table : public QTableWidget {
public:
    Table(const QString& name, const QString& title, const QStringList& headings, int firstNumber = 0,
          int lastNumber = -1);

    // Touches only the cells that differ.
    void setRows(const QList<QStringList>& rows);

private:
    [[nodiscard]] Qt::Alignment alignmentOf(int column) const;

    int firstNumber_;
    int lastNumber_;
};

// These give an empty path if the user backs out.
QString askFileToOpen(QWidget* parent, const QString& title, const QString& filter = {});
// Asks where, saves, and tells of a failure.
void saveAs(QWidget* parent, const QString& title, const QString& suggestedName,
            const std::function<QByteArray()>& content);
// Runs `action`, and shows the Error that it throws, if any.
bool attempt(QWidget* parent, const std::function<void()>& action);

} // namespace adit::ui
