#pragma once

#include "ui/controller.h"
#include "ui/widgets.h"

#include <QMenu>

namespace adit::ui {

// One coin on the dashboard: who is paid and where, how fast it goes, what the pool accepts and what that earns.
class CoinRow : public QFrame {
    Q_OBJECT

public:
    // The names of its parts end in `suffix`.
    CoinRow(Controller& controller, const QString& suffix);

    void refresh(const Profile& profile);

private:
    struct Cell {
        QLabel* value;
        QLabel* first;
        QLabel* second;
    };

    Cell addCell(const QString& name, const QString& suffix, int stretch);
    void fillMenu();
    void giveDevice(const DeviceInfo& device, bool given);
    void showPlace(const SessionSnapshot* session);
    void showRate(const SessionSnapshot* session) const;
    void showShares(const SessionSnapshot* session, const TotalsByPeriod& totals) const;
    void showEarnings(const SessionSnapshot* session, const TotalsByPeriod& totals);

    Controller& controller_;
    Profile profile_;
    QHBoxLayout* row_ = new QHBoxLayout(this);
    Cell place_;
    Cell rate_;
    Cell shares_;
    Cell earnings_;
    QPushButton* toggle_;
    QMenu* menu_ = new QMenu(this);
};

} // namespace adit::ui
