#include "window_rig.h"

#include "engine/base/files.h"
#include "engine/sources/practice/stratum_practice.h"
#include "tests/support/lines.h"

#include <QClipboard>
#include <QPlainTextEdit>
#include <QTemporaryDir>

using namespace adit;

class SetupFlowsTest : public QObject {
    Q_OBJECT

    testing::StandIn driver_;
    std::optional<QTemporaryDir> folder_;
    std::optional<testing::WindowRig> rig_;

    void open() {
        rig_.reset();
        rig_.emplace(folder_->path(), testing::setupWith(driver_.gpus()));
    }
    [[nodiscard]] const Profile& profile() const { return rig_->controller.settings().profile(); }

    static bool hasLabel(const QWidget* widget) {
        const QList<QLabel*> labels = widget->window()->findChildren<QLabel*>();
        return !widget->accessibleName().isEmpty() ||
               (widget->inherits("QAbstractButton") && !widget->property("text").toString().isEmpty()) ||
               std::ranges::count(labels, widget, &QLabel::buddy) > 0;
    }

private slots:
    void initTestCase() { ui::prepareApplication({}); }
    void init() {
        folder_.emplace();
        open();
    }
    void cleanup() { rig_.reset(); }

    void fieldsAreCheckedAsTheyAreTyped() {
        rig_->type("pool", "ftp://127.0.0.1:1");
        ADIT_VERIFY_CONTAINS(rig_->text("poolNote"), "Unknown scheme");
        rig_->type("pool", "127.0.0.1:1");
        QCOMPARE(rig_->text("poolNote"), "");
        ADIT_VERIFY_CONTAINS(rig_->text("walletNote"), "needs the wallet");
        QVERIFY(!rig_->find("start")->isEnabled());
        rig_->type("wallet", "bc1qw508d6qejxtdg4y5r3zarvary0c5xw7kv8f3t5.rig");
        ADIT_VERIFY_CONTAINS(rig_->text("walletNote"), "checksum");
        QVERIFY(rig_->find("start")->isEnabled());

        rig_->pick("algorithm", 1);
        QCOMPARE(rig_->text("wallet"), "");
        rig_->type("pool", "127.0.0.1:1");
        rig_->type("wallet", "HrS1jc9QZ9t0");
        ADIT_VERIFY_CONTAINS(rig_->text("walletNote"), "cannot contain \"0\"");
        QVERIFY(!rig_->find("start")->isEnabled());
    }

    void testConnectionThenMineAtAPool() {
        SourceSetup setup{&algorithmNamed("qhash")};
        setup.pool.password = "d=5e-7";
        const StratumPractice tested(setup);
        const StratumPractice mined(setup);
        rig_->type("pool", QString("127.0.0.1:%1").arg(tested.port()));
        rig_->type("wallet", "me");
        rig_->click("test");
        ADIT_EVENTUALLY(rig_->text("poolNote").contains("It gives qhash work"));
        rig_->click("test");
        ADIT_EVENTUALLY(rig_->text("poolNote").contains("refused"));
        rig_->type("pool", QString("127.0.0.1:%1").arg(mined.port()));
        rig_->click("start");
        ADIT_EVENTUALLY(rig_->text("shares").toInt() > 0);
        QCOMPARE(rig_->text("standing"), "");
        QVERIFY(!rig_->find("wallet")->isEnabled());
    }

    void backupsFollowTheWalletAndSecretsStayWithTheirHost() {
        rig_->controller.change(testing::savedAs("-o http://rpc:hunter22@n:1 -o OLD.den@a:1 -o ann@b:1 --address OLD"));
        rig_->type("pool", "http://n:2");
        QCOMPARE(profile().pools[0].rpcUser + ':' + profile().pools[0].password, "rpc:hunter22");
        rig_->type("pool", "c:1");
        rig_->type("wallet", testing::kNewAddress);
        QCOMPARE(testing::describeLogins(profile()), "c:1 NEW | a:1 NEW.den | b:1 ann");
        ADIT_VERIFY_CONTAINS(rig_->text("walletNote"), "The backup b pays ann");
    }

    void aPasteKeepsTheBackupsAndCanBeUndone() {
        const Settings before = testing::savedAs("-o a:1 -o b:1 -u OLD");
        rig_->controller.change(before);
        QApplication::clipboard()->setText("REM -u donation\r\nminer.exe -o c:1 -u YOUR_WALLET --intensity 9\r\npause");
        QTest::keyClick(rig_->find("wallet"), Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(testing::describeLogins(profile()), "c:1 OLD | b:1 OLD");
        ADIT_VERIFY_CONTAINS(rig_->text("pasteReport"), "Ignored: --intensity");
        rig_->click("undoPaste");
        open();
        QCOMPARE(testing::describeLogins(profile()), testing::describeLogins(before.profile()));
    }

    void aCommandLineIsPastedAndCopied() {
        QApplication::clipboard()->setText(
            "./miner --algo sha256d -o stratum+tcp://127.0.0.1:1 -u \"ann lee\" -p hunter22 --intensity 9\n");
        QTest::keyClick(rig_->find("pool"), Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(rig_->text("pool"), "stratum+tcp://127.0.0.1:1");
        QCOMPARE(rig_->text("wallet"), "ann lee");
        QCOMPARE(profile().pools.at(0).password, "hunter22");
        rig_->trigger("copyCommandLine");
        QCOMPARE(QApplication::clipboard()->text(),
                 "adit-cli -a sha256d -o stratum+tcp://127.0.0.1:1 -u 'ann lee' -p YOUR_PASSWORD");
    }

    void profilesAreNamedExportedAndImported() {
        rig_->answerNextDialog("Night <b>shift");
        rig_->trigger("newProfile");
        rig_->trigger("settings");
        rig_->showTab("sections", 1);
        for (const auto& [field, value] :
             {std::pair{"url", "127.0.0.1:1"}, {"profileWallet", "me"}, {"password", "hunter22"}}) {
            rig_->type(field, value);
        }
        rig_->click("addPool");
        rig_->type("url", "127.0.0.1:2");
        rig_->click("raisePool");
        rig_->click("ok");
        QCOMPARE(rig_->text("pool"), "127.0.0.1:2");
        for (const char* action : {"exportProfile", "importProfile"}) {
            rig_->answerNextDialog(folder_->filePath("shared.json"));
            rig_->trigger(action);
        }
        QVERIFY(!readFile(folder_->filePath("shared.json"), 1 << 20).contains("hunter22"));

        open();
        QCOMPARE(profile().name, "Night <b>shift 2");
        QCOMPARE(testing::describeLogins(profile()), "127.0.0.1:2 me | 127.0.0.1:1 me");
        rig_->pick("profile", 2);
        QCOMPARE(profile().name, "Qubitcoin");
        QCOMPARE(rig_->text("pool"), "");
    }

    void theLogIsFilteredCopiedAndOnlyEverText() {
        emit rig_->controller.logged(0, "<h1>hello</h1>");
        emit rig_->controller.logged(1, "beware");
        rig_->showTab("pages", 4);
        rig_->type("logFilter", "HELLO");
        rig_->click("copyLog");
        QVERIFY(QApplication::clipboard()->text().endsWith(" <h1>hello</h1>"));
        rig_->type("logFilter", "");
        rig_->pick("logLevel", 1);
        QCOMPARE(rig_->find<QPlainTextEdit>("log")->toPlainText().mid(9), "⚠ beware");
    }

    void everyControlHasANameAndIsReachedByTheKeyboard() {
        rig_->trigger("settings");
        rig_->trigger("benchmark");
        int controls = 0;
        for (const QWidget* widget : rig_->window.findChildren<QWidget*>()) {
            const bool partOfAnother = widget->objectName().isEmpty() || widget->objectName().startsWith("qt_") ||
                                       widget->objectName().startsWith("Scroll");
            const bool control = std::ranges::any_of(
                std::array{"QAbstractButton", "QComboBox", "QLineEdit", "QAbstractSpinBox", "QAbstractScrollArea"},
                [widget](const char* kind) { return widget->inherits(kind); });
            if (control && !partOfAnother) {
                ++controls;
                QVERIFY2(hasLabel(widget) && (widget->focusPolicy() & Qt::TabFocus) != 0,
                         qPrintable(widget->objectName()));
            }
        }
        QVERIFY(controls > 60);
        for (const QLabel* label : rig_->window.findChildren<QLabel*>(QRegularExpression("."))) {
            QCOMPARE(label->textFormat(), Qt::PlainText);
        }
    }
};

ADIT_TEST(SetupFlowsTest)
#include "setup_flows_test.moc"
