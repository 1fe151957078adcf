#include "ui/focus_ring.h"

#include "ui/theme.h"

#include <QApplication>
#include <QFocusFrame>
#include <QPainter>
#include <QPointer>

namespace adit::ui {
namespace {

class FocusRing : public QFocusFrame {
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme().focus, 2));
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 3, 3);
    }
};

void moveFocusRing(QWidget* /*from*/, QWidget* to) {
    // It belongs to the parent of the control that it surrounds, and so may have gone with a dialog.
    static QPointer<FocusRing> ring;
    if (ring == nullptr && to != nullptr) {
        ring = new FocusRing;
        ring->setObjectName("focusRing");
        QObject::connect(qApp, &QObject::destroyed, ring, &QObject::deleteLater);
    }
    if (ring != nullptr) {
        // Tabs mark their own.
        ring->setWidget(to != nullptr && !to->inherits("QTabBar") && to->window()->windowType() != Qt::Popup ? to
                                                                                                             : nullptr);
    }
}

} // namespace

void showFocusRing() {
    static const QMetaObject::Connection kOnce = QObject::connect(qApp, &QApplication::focusChanged, moveFocusRing);
}

} // namespace adit::ui
