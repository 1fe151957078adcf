#include "engine/base/shell_words.h"
#include "engine/settings/command_line.h"
#include "tests/support/testing.h"

#include <QProcess>
#include <QRandomGenerator>

using namespace adit;

class CommandLineTest : public QObject {
    Q_OBJECT

    static Plan planOf(const QString& line, Settings settings = {}) {
        return CommandLine(splitShellWords("adit " + line)).planOver(settings);
    }

private slots:
    void otherMinersSpellingsWork() {
        const Profile expected = planOf("-a sha256d -o stratum+ssl://127.0.0.1:1 -u me -p pw").profile;
        QVERIFY(expected.pools ==
                std::vector<Pool>({{.url = "stratum+ssl://127.0.0.1:1", .user = "me", .password = "pw"}}));
        for (const char* line :
             {"--algo=SHA256D --url=127.0.0.1:1 --tls --user=me --pass=pw",
              "--algorithm sha256d --pool stratum+tcp://127.0.0.1:1 --tls --wallet ' me ' --password pw",
              "-a sha256d -o stratum+ssl://127.0.0.1:1 -O me:pw"}) {
            QVERIFY2(planOf(line).profile == expected, line);
        }
    }

    void aPoolPagesLineFillsAProfile() {
        QStringList skipped;
        Settings settings;
        const QString pasted =
            QChar(0xfeff) + QString("$ ./other-miner.exe --disable-cpu -a qhash \\\r\n  -o\u00a0127.0.0.1:1 ^\n -u "
                                    "\"QTC:addr.rig/a b\" --intensity 20\r\npause");
        const Plan plan = CommandLine::fromPasted(pasted, skipped).planOver(settings);
        QVERIFY(plan.profile.pools == std::vector<Pool>({{.url = "127.0.0.1:1", .user = "QTC:addr.rig/a b"}}));
        QCOMPARE(skipped, QStringList({"--disable-cpu", "--intensity"}));
    }

    void loginsGoToEveryPoolOrOneEach() {
        QCOMPARE(planOf("-o a:1 -o b:2 -u me").profile.pools.at(1).user, "me");
        QCOMPARE(planOf("-o a:1 -u me -o b:2 -u you").profile.pools.at(1).user, "you");
    }

    void aSavedPasswordOrMemoDoesNotFollowToAnotherPoolOrWallet() {
        const Settings saved{{{.pools = {{.url = "a:1", .user = "me", .password = "secret", .memo = "42"}}}}};
        QVERIFY(planOf("-o b:2", saved).profile.pools.at(0) == (Pool{.url = "b:2", .user = "me", .memo = "42"}));
        for (const char* line : {"-u you", "-O you:x", "-o you@b:2"}) {
            QCOMPARE(planOf(line, saved).profile.pools.at(0).memo, "");
        }
        QCOMPARE(planOf("-u me.rig", saved).profile.pools.at(0).memo, "42");
        QVERIFY(planOf("-a sha256d", saved).profile.pools.at(0) == Pool());
    }

    void listsGiveEachDeviceItsOwnValue() {
        const Plan plan = planOf("-d '2, 0,CPU' --batch 64,*,128 --regcap 48");
        QCOMPARE(plan.tuningFor({.id = "2"}), (Tuning{.batch = 64, .registerCap = 48}));
        QCOMPARE(plan.tuningFor({.id = "0"}), (Tuning{.registerCap = 48}));
        QCOMPARE(plan.tuningFor({.id = "cpu"}).batch, 128U);
    }

    void mistakesGetAHint() {
        for (const auto& [line, hint] :
             {std::pair{"--regcapp 3", "Did you mean --regcap?"},
              {"-p stratum+tcp://a:1", "give the pool with -o"},
              {"-o a:1 -w bc1qw508d6qejxtdg4y5r3zarvary0c5xw7kv8f3t4", "give the wallet with -u"},
              {"-o a:1 -o b:1 -o c:1 -u x -u y", "once for each"},
              {"--load 0", "from 5 to 100"},
              {"-u 'open", "never closed"}}) {
            ADIT_VERIFY_CONTAINS(testing::errorOf([line = line] { planOf(line); }), hint);
        }
    }

    void aRealShellAndOurOwnParserReadBackWhatWasQuoted() {
        QRandomGenerator random(5);
        const QString alphabet = "ab '\"\\$`;&|<>()*?#~!-=é";
        Profile profile{.name = "Qubitcoin"};
        for (int i = 0; i < 16; ++i) {
            QString word = "w";
            for (int length = random.bounded(12); length > 0; --length) {
                word += alphabet[random.bounded(alphabet.size())];
            }

            profile.pools.push_back({.url = "127.0.0.1:1", .user = word + "w"});
        }
        const QString line = toCommandLine(profile, {});
        QVERIFY(planOf(line.section(' ', 1)).profile == profile);
        QProcess shell;
        shell.start("sh", {"-c", "printf '%s\\n' " + line});
        QVERIFY(shell.waitForFinished());
        QCOMPARE(QString(shell.readAll()).split('\n', Qt::SkipEmptyParts), splitShellWords(line));
    }
};

ADIT_TEST(CommandLineTest)
#include "command_line_test.moc"
