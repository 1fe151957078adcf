#pragma once

#include "ui/controller.h"
#include "ui/widgets.h"

namespace adit::ui {

// What the user must not miss: why no GPU mines, what a paste did, and faults.
class Banner : public QWidget {
    Q_OBJECT

public:
    explicit Banner(Controller& controller);

private:
    void addCard(QFrame* card, QLabel* text, const QList<QWidget*>& buttons);
    void showStanding();
    void followSettings();

    Controller& controller_;
    QFrame* standingCard_ = makeCard();
    QLabel* standing_ = named(makeNote({}, Tone::Plain), "standing");
    QFrame* noticeCard_ = makeCard();
    QLabel* notice_ = named(makeNote({}, Tone::Plain), "notice");
    QFrame* pasteCard_ = makeCard();
    QLabel* pasteReport_ = named(makeNote({}, Tone::Plain), "pasteReport");
    QFrame* holdCard_ = makeCard();
    QLabel* holdReason_ = named(makeNote({}, Tone::Plain), "holdReason");
    u64 run_ = 0;
};

} // namespace adit::ui
