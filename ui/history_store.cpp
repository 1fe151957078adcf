#include "ui/history_store.h"

#include "engine/base/error.h"
#include "engine/base/log.h"
#include "engine/base/text.h"

#include <QDir>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QUuid>

#include <cmath>

namespace adit::ui {

class HistoryStore::Database : public QObject {
public:
    explicit Database(QString path) : path_(std::move(path)) {}
    ~Database() override { QSqlDatabase::removeDatabase(connection_); }

    History::Minutes load() {
        History::Minutes minutes;
        guarded([&] {
            QSqlQuery rows =
                run("SELECT algorithm, device, start, weight, accepted, rejected, rate, memory, lanes, celsius, watts, "
                    "seconds FROM minutes ORDER BY start");
            while (rows.next()) {
                Sample sample{rows.value(2).toLongLong(),
                              rows.value(3).toDouble(),
                              {},
                              rows.value(4).toDouble(),
                              rows.value(5).toDouble()};
                int column = 6;
                for (double& reading : sample.readings) {
                    const QVariant value = rows.value(column++);
                    reading = value.isNull() ? std::nan("") : value.toDouble();
                }
                sample.secondsMined = rows.value(column).toULongLong();
                minutes.push_back({{rows.value(0).toString(), rows.value(1).toString()}, sample});
            }
        });
        return minutes;
    }

    void save(const History::Minutes& minutes) {
        guarded([&] {
            run("BEGIN");
            for (const auto& [key, sample] : minutes) {
                QVariantList values{sample.start,  key.algorithm,   key.device,
                                    sample.weight, sample.accepted, sample.rejected};
                for (const double reading : sample.readings) {
                    values << (std::isnan(reading) ? QVariant() : reading);
                }
                values << static_cast<qint64>(sample.secondsMined);
                run("INSERT OR REPLACE INTO minutes VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", values);
            }
            run("DELETE FROM minutes WHERE start < "
                "(SELECT min(start) FROM (SELECT DISTINCT start FROM minutes ORDER BY start DESC LIMIT ?))",
                {History::kKeptMinutes});
            run("COMMIT");
        });
    }

private:
    static constexpr int kFormat = 2;

    QSqlQuery run(const QString& statement, const QVariantList& values = {}) {
        QSqlQuery query(QSqlDatabase::database(connection_));
        query.setForwardOnly(true);
        const bool prepared = query.prepare(statement);
        for (const QVariant& value : values) {
            query.addBindValue(value);
        }
        if (!prepared || !query.exec()) {
            damaged_ = QStringList{"11", "26"}.contains(query.lastError().nativeErrorCode()); // corrupt, not a database
            throw Error(query.lastError().text());
        }
        return query;
    }

    void open() {
        QDir().mkpath(QFileInfo(path_).absolutePath());
        QSqlDatabase::addDatabase("QSQLITE", connection_).setDatabaseName(path_);
        QSqlQuery version = run("PRAGMA user_version");
        const int format = version.next() ? version.value(0).toInt() : 0;
        version.finish();
        if (format > kFormat) {
            throw Error(Text::tr("it is from a newer version of Adit (format %1)").arg(format));
        }
        if (format == kFormat) {
            return;
        }
        run("BEGIN");
        run("CREATE TABLE IF NOT EXISTS minutes (start INTEGER, algorithm TEXT, device TEXT, weight REAL, "
            "accepted REAL, rejected REAL, rate REAL, memory REAL, lanes REAL, celsius REAL, watts REAL, "
            "PRIMARY KEY (start, algorithm, device)) WITHOUT ROWID");
        run("ALTER TABLE minutes ADD COLUMN seconds INTEGER");
        // Format 1 took four readings a second, and so tells for how much of a minute it mined.
        run("UPDATE minutes SET seconds = CASE WHEN weight > 200 THEN -1 "
            "ELSE (1 << CAST(weight / 4 + 1 AS INTEGER)) - 1 END");
        run(QString("PRAGMA user_version = %1").arg(kFormat));
        run("COMMIT");
    }

    // After a failure the next use opens the file again, as a full disk may have room by then.
    void guarded(const std::function<void()>& use) {
        try {
            if (!QSqlDatabase::contains(connection_)) {
                open();
            }
            use();
        } catch (const Error& error) {
            QSqlDatabase::removeDatabase(connection_);
            if (std::exchange(damaged_, false)) {
                QFile::rename(path_, path_ + ".damaged-" + QString::number(QDateTime::currentSecsSinceEpoch()));
            }
            if (!std::exchange(warned_, true)) {
                log::warning(Text::tr("The history in %1 cannot be used: %2").arg(path_, messageOf(error)));
            }
        }
    }

    QString path_;
    QString connection_ = QUuid::createUuid().toString();
    bool damaged_ = false;
    bool warned_ = false;
};

HistoryStore::HistoryStore(const QString& path) : database_(new Database(path)) {
    database_->moveToThread(&thread_);
    connect(&thread_, &QThread::finished, database_, &QObject::deleteLater);
    thread_.start();
}

HistoryStore::~HistoryStore() {
    QMetaObject::invokeMethod(database_, [this] { thread_.quit(); });
    thread_.wait();
}

void HistoryStore::load() {
    QMetaObject::invokeMethod(database_, [this] { emit loaded(database_->load()); });
}

void HistoryStore::save(History::Minutes minutes) {
    if (!minutes.empty()) {
        QMetaObject::invokeMethod(database_, [this, minutes = std::move(minutes)] { database_->save(minutes); });
    }
}

} // namespace adit::ui
