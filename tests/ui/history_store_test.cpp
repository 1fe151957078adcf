#include "engine/base/files.h"
#include "tests/support/testing.h"
#include "ui/history_store.h"

#include <QDir>
#include <QSqlDatabase>
#include <QSqlQuery>
#include <QTemporaryDir>

#include <cmath>

using namespace adit;

class HistoryStoreTest : public QObject {
    Q_OBJECT

    static constexpr qint64 kNow = 1'798'900'140;
    std::optional<QTemporaryDir> folder_;
    QString path_;

    void runSql(const QString& script) {
        QSqlDatabase::addDatabase("QSQLITE", "test").setDatabaseName(path_);
        for (const QString& statement : script.trimmed().split('\n')) {
            QVERIFY(QSqlQuery(QSqlDatabase::database("test")).exec(statement));
        }
        QSqlDatabase::removeDatabase("test");
    }

    History::Minutes saveAndLoad(const History::Minutes& minutes) {
        std::optional<History::Minutes> loaded;
        ui::HistoryStore store(path_);
        connect(&store, &ui::HistoryStore::loaded, this, [&loaded](const History::Minutes& all) { loaded = all; });
        store.save(minutes);
        store.load();
        [&loaded] { ADIT_EVENTUALLY(loaded); }();
        return loaded.value_or(History::Minutes());
    }

private slots:
    void init() { path_ = folder_.emplace().filePath("history.sqlite"); }

    void aReleasedFileOpensWhole() {
        runSql(readFile(testing::sourcePath("tests/data/stored/history-v1.sql"), 1 << 20));
        const History::Minutes minutes = saveAndLoad({});
        QCOMPARE(minutes.size(), 2);
        QCOMPARE(minutes[0].first.device, "GPU 0");
        QCOMPARE(minutes[0].second.readings, (std::array{5.9e9, 1.1e9, 101'376.0, 61.0, 480.0}));
        QCOMPARE(minutes[0].second.accepted, 7);
        QVERIFY(std::isnan(minutes[1].second.value(Metric::Watts)));
        QCOMPARE(minutes[0].second.secondsMined, ~0ULL);
        QCOMPARE(saveAndLoad({{{"qhash", "CPU"}, {.start = kNow, .secondsMined = 6}}}).at(2).second.secondsMined, 6);
    }

    void keepsItsLimitWhateverTheClockSaysAndAnyName() {
        const History::Key key{"qhash", "'); DROP TABLE minutes; --"};
        History::Minutes minutes;
        for (qint64 minute = 0; minute < History::kKeptMinutes; ++minute) {
            minutes.push_back({key, {kNow + 60 * minute}});
        }
        QCOMPARE(saveAndLoad(minutes).size(), minutes.size());
        const History::Minutes later = saveAndLoad({{key, {2 * kNow}}});
        QCOMPARE(later.size(), minutes.size());
        QCOMPARE(later[0].second.start, kNow + 60);
        QCOMPARE(later[0].first.device, key.device);
    }

    void aDamagedFileIsSetAsideAndANewerOneLeftAlone() {
        writeFile(path_, QByteArray(5000, 'x'));
        QCOMPARE(saveAndLoad({}).size(), 0);
        QCOMPARE(QDir(folder_->path()).entryList({"*.damaged-*"}).size(), 1);
        QCOMPARE(saveAndLoad({{{"qhash", "CPU"}, {kNow}}}).size(), 1);

        runSql("PRAGMA user_version = 3");
        const QByteArray newer = readFile(path_, 1 << 20);
        saveAndLoad({{{"qhash", "CPU"}, {kNow + 60}}});
        QCOMPARE(readFile(path_, 1 << 20), newer);
    }
};

ADIT_TEST(HistoryStoreTest)
#include "history_store_test.moc"
