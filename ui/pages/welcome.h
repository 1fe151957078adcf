#pragma once

#include "ui/pages/page.h"

namespace adit::ui {

// Stands in for the dashboard until the first Start.
class Welcome : public Page {
    Q_OBJECT

public:
    explicit Welcome(Controller& controller);

private:
    void refresh(const Snapshot& snapshot) override;
    void practise();

    QLabel* hardware_ = named(makeNote({}, Tone::Plain), "hardware");
};

} // namespace adit::ui
