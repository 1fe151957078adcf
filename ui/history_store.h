#pragma once

#include "engine/stats/history.h"

#include <QThread>

namespace adit::ui {

// Keeps History's minutes in SQLite, from a thread of its own. A file that cannot be used is only a warning.
class HistoryStore : public QObject {
    Q_OBJECT

public:
    explicit HistoryStore(const QString& path);
    // Waits for what is being saved.
    ~HistoryStore() override;

    void load();
    void save(History::Minutes minutes);

signals:
    void loaded(const adit::History::Minutes& minutes);

private:
    class Database;

    QThread thread_;
    Database* database_;
};

} // namespace adit::ui
