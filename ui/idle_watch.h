#pragma once

#include "engine/base/clock.h"

#include <QObject>
#include <QTimer>

#include <optional>

namespace adit::ui {

// Asks the desktop, over D-Bus, how long the user has been away. GNOME and KDE on X11 can tell.
class IdleWatch : public QObject {
    Q_OBJECT

public:
    IdleWatch();

    [[nodiscard]] bool available() const { return available_; }
    void setWatching(bool watching);

signals:
    void measured(std::optional<adit::Seconds> idle);

private:
    void ask(std::size_t service);

    QTimer timer_;
    bool available_ = false;
};

} // namespace adit::ui
