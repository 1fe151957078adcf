#include "tests/support/stand_in.h"
#include "tests/support/testing.h"

#include <QProcess>

using namespace adit;

// adit-cli itself on stand-in cards.
class CardsProgramTest : public QObject {
    Q_OBJECT

    static void start(QProcess& process, const QString& line) {
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(QCoreApplication::applicationDirPath() + "/adit-cli", line.split(' '));
    }

private slots:
    void twelveCardsFindSharesAfterOneCompile_data() {
        QTest::addColumn<QString>("line");
        QTest::addRow("qhash") << "-a qhash -p d=1e-4";
        QTest::addRow("blake2b") << "-a blake2b -p d=5e5";
    }
    void twelveCardsFindSharesAfterOneCompile() {
        QFETCH(QString, line);
        const testing::StandIn driver(12);
        driver.machine().compileSeconds = 0.5;
        QProcess miner;
        start(miner, line + " --no-autotune");
        QString log;
        for (int card = 0; card < 12; ++card) {
            ADIT_EVENTUALLY(driver.card(card).launches > 20);
        }
        ADIT_EVENTUALLY((log += miner.readAll()).contains("Share accepted"));
        miner.terminate();
        QVERIFY(miner.waitForFinished());
        log += miner.readAll();
        QVERIFY2(miner.exitCode() == 0 && !log.contains("wrong hash"), qPrintable(log));
        QCOMPARE(driver.machine().compiles.load(), 1);
    }

    // At full size, so it takes a hash's 2 GiB of RAM.
    void anEightGigabyteDesktopCardPassesTheSelfTest() {
        ADIT_NEEDS_RAM(3);
        const testing::StandIn driver;
        driver.card().hasScreen = true;
        driver.card().othersMemoryBytes = 600 << 20;
        driver.card().timeScale = 0.1;
        QProcess test;
        start(test, "selftest -d 0");
        QVERIFY(test.waitForFinished(300'000));
        const QString out = test.readAll();
        QVERIFY2(test.exitCode() == 0 && out.contains("argon2id"), qPrintable(out));
    }
};

ADIT_TEST(CardsProgramTest)
#include "cards_program_test.moc"
