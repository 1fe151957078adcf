#include "engine/base/files.h"
#include "engine/stats/totals_store.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace adit;

class TotalsTest : public QObject {
    Q_OBJECT

    const QDate today_{2027, 1, 8};
    std::optional<QTemporaryDir> folder_;
    QString path_;

private slots:
    void init() { path_ = folder_.emplace().filePath("totals.json"); }

    void processesThatShareTheFileLoseNothing() {
        QRandomGenerator random(7);
        TotalsByPeriod expected;
        for (int run = 0; run < 5; ++run) {
            std::array<TotalsStore, 2> stores{TotalsStore(path_), TotalsStore(path_)};
            for (int step = 0; step < 100; ++step) {
                const int age = random.bounded(60);
                const Totals more{
                    .accepted = 1.0 * random.bounded(9), .coins = 0.5, .bestDifficulty = 1.0 * random.bounded(999)};
                stores.at(step % 2).add("QTC ann", today_.addDays(-age), more);
                stores.at(step % 2).saveEvery(step % 19 == 0 ? 0s : 1h);
                expected.today += age == 0 ? more : Totals();
                expected.week += age < 7 ? more : Totals();
                expected.ever += more;
            }
        }
        const TotalsByPeriod found = TotalsStore(path_).byPeriod(today_).at("QTC ann");
        QVERIFY(found.today == expected.today && found.week == expected.week && found.ever == expected.ever);
        QVERIFY(QFileInfo(path_).size() < 10'000);
    }

    void aDamagedFileIsSetAsideAndANewerOneLeftAlone() {
        writeFile(path_, "{\"accounts\": ");
        TotalsStore(path_).add("a", today_, {1});
        QCOMPARE(QDir(folder_->path()).entryList({"*.damaged-*"}).size(), 1);
        QCOMPARE(TotalsStore(path_).byPeriod(today_).at("a").today.accepted, 1);

        writeFile(path_, "{\"format\": 2}");
        TotalsStore(path_).add("a", today_, {1});
        QCOMPARE(readFile(path_, 100), "{\"format\": 2}");
    }
};

ADIT_TEST(TotalsTest)
#include "totals_test.moc"
