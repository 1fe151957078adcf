#include "window_rig.h"

#include "engine/cpu/cpu_device.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace adit;

// Every page must fit a small screen. With ADIT_PICTURES set to a folder, this also saves a picture of each, and says
// how long the dashboard takes to draw a week.
class LooksTest : public QObject {
    Q_OBJECT

    static void storeAWeek(const QString& path, int gpus) {
        QRandomGenerator random(1);
        History::Minutes minutes;
        const qint64 now = QDateTime::currentSecsSinceEpoch() / 60 * 60;
        for (qint64 time = now - History::kKeptMinutes * 60; time < now; time += 60) {
            for (int gpu = 0; gpu < gpus && time / 3600 % 24 > 3; ++gpu) {
                minutes.push_back({{"qhash", QString("GPU %1").arg(gpu)},
                                   {time,
                                    1,
                                    {(1 + gpu / 8.0 + random.bounded(0.05)) * 1e9, 0x1p30, 65'536, 60, 250},
                                    3,
                                    time % 77'700 == 0 ? 1.0 : 0.0}});
            }
        }
        ui::HistoryStore(path).save(minutes);
    }

    static void inspect(QWidget* widget, const QString& name) {
        QTest::qWait(30);
        QVERIFY2(widget->width() <= 1024 && widget->height() <= 640, qPrintable(name));
        if (const QString folder = qEnvironmentVariable("ADIT_PICTURES"); !folder.isEmpty()) {
            widget->grab().save(QString("%1/%2-%3.png").arg(folder, QTest::currentDataTag(), name));
        }
    }

    static void inspectTabs(testing::WindowRig& rig, const QString& name) {
        auto* const tabs = rig.find<QTabWidget>(name);
        for (int index = 0; index < tabs->count(); ++index) {
            tabs->setCurrentIndex(index);
            inspect(tabs->window(), name + QString::number(index));
        }
    }

private slots:
    void everyPageFits_data() {
        QTest::addColumn<QString>("theme");
        QTest::addColumn<QString>("language");
        QTest::addColumn<int>("gpus");
        QTest::addRow("dark") << "dark"
                              << "en" << 1;
        QTest::addRow("light") << "light"
                               << "en" << 8;
        QTest::addRow("german") << "dark"
                                << "de" << 8;
        QTest::addRow("russian") << "light"
                                 << "ru" << 1;
    }
    void everyPageFits() {
        QFETCH(QString, theme);
        QFETCH(QString, language);
        QFETCH(int, gpus);
        const QTemporaryDir folder;
        const bool pictures = qEnvironmentVariableIsSet("ADIT_PICTURES");
        storeAWeek(folder.filePath("history.sqlite"), pictures ? gpus : 0);
        const testing::StandIn driver(gpus);
        for (int number = 0; number < gpus; ++number) {
            testing::runAtFullSpeed(driver.card(number), 1e9 + 1.25e8 * number);
        }
        std::vector<DevicePtr> devices = driver.gpus();
        devices.push_back(std::make_shared<CpuDevice>());
        ui::prepareApplication({.theme = theme, .language = language});
        testing::WindowRig rig(folder.path(), testing::setupWith(devices));
        QCOMPARE(rig.text("practice") == "Try Practice", language == "en");
        rig.window.resize(1024, 640);
        inspect(&rig.window, "welcome");
        rig.practise("qhash", "", true);
        rig.pick("span", 4);
        QTest::qWait(pictures ? 6000 : 0);
        if (pictures) {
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
    }
};

ADIT_TEST(LooksTest)
#include "looks_test.moc"
