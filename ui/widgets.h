#pragma once

#include <QAbstractButton>
#include <QBoxLayout>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QTableWidget>

#include <functional>

// Small pieces that every page uses.
namespace adit::ui {

// What a desktop adds around a window.
constexpr QSize kRoomForFrame(16, 48);

enum class Tone { Plain, Quiet, Good, Warning, Bad };
void setTone(QWidget* widget, Tone tone);

// Never reads its text as markup, since much of that comes from pools.
QLabel* makeLabel(const QString& text = {}, Tone tone = Tone::Plain);
// One that wraps.
QLabel* makeNote(const QString& text = {}, Tone tone = Tone::Quiet);
// Hides the label while it has nothing to say. A mark goes before the text, so that colour is not the only signal.
void say(QLabel* label, const QString& text, Tone tone);
QLabel* makeHeading(const QString& text, double scale);
QString plainToolTip(const QString& text);

// One line that never asks for more room. What does not fit is cut short, and shown whole in a tool tip.
class LineLabel : public QLabel {
public:
    explicit LineLabel(Tone tone = Tone::Plain, double scale = 1);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

QFrame* makeCard();
// Lets `content` be taller than the window.
QScrollArea* scrolled(QWidget* content);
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

    // Touches only the cells that differ. A column of nothing but dashes is hidden.
    void setRows(const QList<QStringList>& rows);
    // Makes it as tall as its rows, up to so many.
    void fitRows(int most);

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
