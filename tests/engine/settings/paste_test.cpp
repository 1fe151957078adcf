#include "engine/settings/paste.h"
#include "engine/settings/script.h"
#include "tests/support/lines.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>

using namespace adit;
using testing::describeLogins;

class PasteTest : public QObject {
    Q_OBJECT

    const Settings saved_ = testing::savedAs("-o first:1 -o backup:1 -u OLD");

    [[nodiscard]] Pasted pasted(const QString& text) const { return paste(saved_, testing::withAddresses(text), {}); }

private slots:
    void wholeScriptsAreRead() {
        for (const char* script :
             {"\ufeff$ ./miner --disable-cpu -a qhash \\\r\n  -o\u00a0a:1 \\\n -u \"NEW.den\"\r\n",
              "@echo off\r\n:: -u OLD\r\nREM miner.exe -o b:1 -u OLD\r\nset \"Wallet=NEW\"\r\nSET RIG=den\r\n:again\r\n"
              "miner.exe -o a:1 ^\r\n  -u %WALLET%.!rig!\r\ngoto again\r\npause\r\n",
              "#!/bin/bash\n# ./miner -o b:1 -u OLD\nexport W='NEW' # mine\nwhile true; do\n"
              "  sudo -u miner nice -n 5 ./miner --url=a:1 --user \"${W}.den\" 2>&1 | tee -a log\n  sleep 5\ndone\n",
              "run() { ./miner -o $POOL -u $W -w den; }\nPOOL=a:1\nW=NEW\necho -o x -u y\nrun\n"}) {
            const QString logins = describeLogins(pasted(script).settings.profile());
            QVERIFY2(logins.startsWith("a:1 NEW.den | backup:1 NEW"), qPrintable(script + (" gives " + logins)));
        }
    }

    void aPlaceholderKeepsTheSavedWallet() {
        for (const char* login : {"YOUR_WALLET_ADDRESS", "WALLET.WORKER", "<address>", "%UNSET%", "$UNSET"}) {
            const Pasted result = pasted(QString("miner -o a:1 -u ") + login);
            QCOMPARE(describeLogins(result.settings.profile()), "a:1 OLD | backup:1 OLD");
            ADIT_VERIFY_CONTAINS(result.report.join(' '), "your wallet stays");
        }
    }

    void aDollarIsABlocknetHandleUnlessTheScriptSetsIt() {
        const QString line = "./miner --pool-url a:1 --address $ann";
        QCOMPARE(describeLogins(pasted(line).settings.profile()), "a:1 $ann");
        QCOMPARE(describeLogins(pasted("ann=@bob\n" + line).settings.profile()), "a:1 @bob");
    }

    void theReportSaysWhatChangedAndWhatWasIgnored() {
        QCOMPARE(
            pasted("miner -o a:1 --intensity 9 --mclock 800").report.join(' ').replace(testing::kOldAddress, "OLD"),
            "The pool is now a:1, paying OLD. first:1 was removed. Ignored: --intensity --mclock. "
            "Adit does not overclock, and leaves the fans alone.");
    }

    void whatCannotBeReadOneWayIsRefused() {
        for (const auto& [script, cause] : {std::pair<QString, const char*>{"miner -o a:1 -u 'open", "never closed"},
                                            {"miner -o a:1 -u ann\nminer -o a:1 -u bob", "several ways"},
                                            {"# miner -o a:1 -u ann", "No miner's command line"},
                                            {"miner -o a:1 " + QString(40'000, 'x'), "characters"}}) {
            ADIT_VERIFY_CONTAINS(testing::errorOf([&, &script = script] { std::ignore = pasted(script); }), cause);
        }
    }

    void commentsAndBlankLinesChangeNothing() {
        QRandomGenerator random(17);
        const QStringList noise{"-u", "OLD", "-o", "b:1", "'", "\"", "set", "W=OLD", "$W", "%W%", "(", "é", ";"};
        for (int round = 0; round < 200; ++round) {
            const bool batch = round % 2 == 0;
            QString script;
            for (const QString& line : batch ? QStringList{"@echo off", "set W=NEW", "miner.exe -o a:1 -u %W%", "pause"}
                                             : QStringList{"#!/bin/sh", "W=NEW", "./miner -o a:1 -u $W"}) {
                script += line + (random.bounded(2) == 0 ? "\r\n" : " \n\n");
                script += QString(random.bounded(3), ' ') + (!batch ? "#" : round % 4 == 0 ? "::" : "Rem");
                for (int words = random.bounded(6); words > 0; --words) {
                    script += ' ' + noise[random.bounded(noise.size())];
                }
                script += '\n';
            }
            QVERIFY2(minerWords(script).mid(1) == QStringList({"-o", "a:1", "-u", "NEW"}), qPrintable(script));
        }
    }
};

ADIT_TEST(PasteTest)
#include "paste_test.moc"
