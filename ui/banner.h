#pragma once

#include "ui/controller.h"
#include "ui/widgets.h"

namespace adit::ui {

// What the user must not miss: that Practice earns nothing, why no GPU mines, and faults.
class Banner : public QWidget {
    Q_OBJECT

public:
    explicit Banner(Controller& controller);

private:
    void showStanding();

    Controller& controller_;
    QFrame* standingCard_ = makeCard();
    QLabel* standing_ = named(makeNote({}, Tone::Plain), "standing");
    QFrame* noticeCard_ = makeCard();
    QLabel* notice_ = named(makeNote({}, Tone::Plain), "notice");
    u64 run_ = 0;
};

} // namespace adit::ui
