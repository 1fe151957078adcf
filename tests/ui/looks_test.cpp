#include "engine/cpu/cpu_device.h"
#include "tests/support/scripted_pool.h"
#include "window_rig.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace adit;

// Every page must fit a 1080p screen at scale 2, which also fits 1024 x 600. With ADIT_PICTURES set to a folder, this
// also saves a picture of each, and says how long the dashboard takes to draw a week.
class LooksTest : public QObject {
    Q_OBJECT

    static constexpr QSize kSmallest = QSize(960, 540) - ui::kRoomForFrame;
    const QString pictures_ = qEnvironmentVariable("ADIT_PICTURES");

    static void storeAWeek(const QString& path, int gpus) {
        QRandomGenerator random(1);
        History::Minutes minutes;
        const qint64 now = QDateTime::currentSecsSinceEpoch() / 60 * 60;
        for (qint64 time = now - History::kKeptMinutes * 60; time < now; time += 60) {
            for (int gpu = 0; gpu < gpus && time / 3600 % 24 > 3; ++gpu) {
                const Sample sample{time,
                                    1,
                                    {(1 + gpu / 8.0 + random.bounded(0.05)) * 1e9, 0x1p30, 65'536, 60, 250},
                                    3,
                                    time % 77'700 == 0 ? 1.0 : 0.0};
                for (const char* algorithm : {"qhash", "sha256d"}) {
                    minutes.push_back({{algorithm, QString("GPU %1").arg(gpu)}, sample});
                }
            }
        }
        ui::HistoryStore(path).save(minutes);
    }

    void inspect(QWidget* widget, const QString& name) const {
        QTest::qWait(30);
        QCOMPARE(widget->minimumSizeHint().expandedTo(kSmallest), kSmallest);
        for (const QScrollArea* area : widget->findChildren<QScrollArea*>()) {
            QVERIFY2(!area->horizontalScrollBar()->isVisible(), qPrintable(name));
        }
        if (!pictures_.isEmpty()) {
            widget->grab().save(QString("%1/%2-%3.png").arg(pictures_, QTest::currentDataTag(), name));
        }
    }

    void inspectTabs(testing::WindowRig& rig, const QString& name) const {
        auto* const tabs = rig.find<QTabWidget>(name);
        for (int index = 0; index < tabs->count(); ++index) {
            tabs->setCurrentIndex(index);
            inspect(tabs->window(), name + QString::number(index));
        }
    }

    void inspectSetUp(testing::WindowRig& rig, const QString& url) const {
        rig.click("setUp");
        ADIT_EVENTUALLY(rig.window.findChild<QWizard*>() != nullptr);
        rig.click("wizardQubitcoin");
        auto* const wizard = rig.window.findChild<QWizard*>();
        for (int step = 0; step < 5; ++step) {
            rig.type("wizardUrl", url);
            rig.type("wizardWallet", testing::kNewAddress);
            inspect(wizard, "setup" + QString::number(step));
            rig.click(step < 4 ? "wizardNext" : "wizardSkip");
        }
    }

private slots:
    void everyPageFits_data() {
        QTest::addColumn<QStringList>("themeAndLanguage");
        QTest::addColumn<int>("gpus");
        QTest::addColumn<QSize>("size");
        QTest::addRow("dark") << QStringList{"dark", "en"} << 1 << QSize(1120, 720);
        QTest::addRow("light") << QStringList{"light", "en"} << 12 << QSize(1120, 720);
        QTest::addRow("cpu") << QStringList{"light", "en"} << 0 << kSmallest;
        QTest::addRow("german") << QStringList{"dark", "de"} << 12 << kSmallest;
        QTest::addRow("russian") << QStringList{"light", "ru"} << 1 << kSmallest;
    }
    void everyPageFits() {
        QFETCH(QStringList, themeAndLanguage);
        QFETCH(int, gpus);
        QFETCH(QSize, size);
        const QTemporaryDir folder;
        storeAWeek(folder.filePath("history.sqlite"), !pictures_.isEmpty() && gpus > 1 ? gpus : 0);
        const testing::StandIn driver(std::max(gpus, 1));
        for (int number = 0; number < gpus; ++number) {
            testing::runAtFullSpeed(driver.card(number), 1e9 + 1.25e8 * number);
        }
        std::vector<DevicePtr> devices = gpus > 0 ? driver.gpus() : std::vector<DevicePtr>();
        devices.push_back(std::make_shared<CpuDevice>());
        ui::prepareApplication({.theme = themeAndLanguage[0], .language = themeAndLanguage[1]});
        testing::WindowRig rig(folder.path(),
                               testing::setupWith(devices, gpus > 0 ? "" : "No NVIDIA driver is installed."));
        QCOMPARE(rig.text("practice") == "Try Practice", themeAndLanguage[1] == "en");
        rig.window.resize(size);
        inspect(&rig.window, "welcome");
        std::array<testing::PayingPool, 2> pools;
        pools[0].difficulty = pools[1].difficulty = gpus > 0 ? 1 : 0.001;
        inspectSetUp(rig, pools[0].url());

        Settings settings = testing::savedAs(QString("-o %1 -o 127.0.0.1:1 -u NEW").arg(pools[0].url()));
        settings.profile().coinPrice = 3;
        settings.appearance = {themeAndLanguage[0], themeAndLanguage[1], {0.25, "€"}};
        if (gpus > 1) {
            settings.profiles.push_back({"Bitcoin", "sha256d", {"ann"}, {{.url = pools[1].url()}}});
            settings.profiles.back().alsoMine = true;
        }
        rig.controller.change(settings);
        rig.click("start");
        ADIT_EVENTUALLY(rig.snapshot().session().hashes > 0);
        if (!pictures_.isEmpty()) {
            QTest::qWait(8000);
            rig.pick("span", 3);
            const Clock::time_point start = Clock::now();
            rig.pick("span", 4);
            rig.window.repaint();
            qInfo("Drawing a week took %.1f ms", 1000 * since(start).count());
        }
        inspectTabs(rig, "pages");
        rig.trigger("settings");
        inspectTabs(rig, "sections");
        rig.trigger("benchmark");
        inspect(rig.find("runBench")->window(), "benchmark");
        rig.trigger("manual");
        inspect(rig.find("manualPage")->window(), "manual");
    }
};

ADIT_TEST(LooksTest)
#include "looks_test.moc"
