#include "window_rig.h"

#include "engine/base/files.h"
#include "engine/cpu/cpu_device.h"
#include "ui/pages/lanes_page.h"
#include "ui/pages/plot.h"
#include "ui/settings/rate_change.h"
#include "ui/tray.h"

#include <QTemporaryDir>

using namespace adit;

class MiningFlowsTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;
    std::optional<testing::StandIn> driver_;
    DevicePtr gpu_;
    std::optional<testing::WindowRig> rig_;

    void open(const std::vector<DevicePtr>& devices, const QString& gpuProblem = {}) {
        rig_.reset();
        rig_.emplace(folder_->path(), testing::setupWith(devices, gpuProblem));
    }

    qsizetype pointsOn(const QString& chart) {
        const QCustomPlot* const plot = rig_->find<QCustomPlot>(chart);
        const auto data =
            plot->graphCount() > 2 ? plot->graph(0)->data() : QSharedPointer<QCPGraphDataContainer>::create();
        return std::count_if(data->constBegin(), data->constEnd(),
                             [](const QCPGraphData& point) { return point.value > 0; });
    }

    void setKnob(const QString& name, const QString& value) {
        rig_->click(name + "Auto");
        rig_->type(name, value);
    }

private slots:
    void initTestCase() { ui::prepareApplication({}); }
    void init() {
        folder_.emplace();
        gpu_ = driver_.emplace(2).gpus().front();
    }
    void cleanup() {
        rig_.reset();
        driver_.reset();
    }

    void withNoDriverStartMinesOnTheCpuAndSaysWhy() {
        open({std::make_shared<CpuDevice>()}, "No NVIDIA driver is installed.");
        ADIT_VERIFY_CONTAINS(rig_->text("standing"), "No NVIDIA driver is installed. Adit mines on the CPU.");
        ADIT_VERIFY_CONTAINS(rig_->text("hardware"), rig_->snapshot().devices.at(0).info.name);
        rig_->click("start");
        QTRY_VERIFY_WITH_TIMEOUT(rig_->text("shares").toInt() >= 2 && pointsOn("rateChart") >= 2, 240'000);
        ADIT_VERIFY_CONTAINS(rig_->text("reason"), "Practice earns nothing");
        QCOMPARE(rig_->text("earnings"), "Earns nothing");
        QVERIFY(rig_->find<QTableView>("devices")->isColumnHidden(8));
        QCOMPARE(rig_->find("otherChartMetric")->property("titles").toStringList().filter("Power"), QStringList());
        ADIT_VERIFY_CONTAINS(rig_->window.windowTitle(), "earns nothing");
        ADIT_VERIFY_CONTAINS(rig_->text("connection"), "Connected to Practice");
        QCOMPARE(rig_->text("start"), "&Stop");
        rig_->click("start");
        ADIT_EVENTUALLY(rig_->text("headline") == "Not mining" && rig_->text("start") == "&Start");
    }

    void theDashboardShowsEachDeviceAndKeepsItsHistory() {
        open(driver_->gpus());
        driver_->card().othersMemoryBytes = 1 << 30;
        Settings settings = rig_->controller.settings();
        settings.appearance = {.price = {0.25, "€"}};
        rig_->controller.change(settings);
        rig_->practise("qhash", "d=5e-6");
        ADIT_EVENTUALLY(rig_->cell("devices", 1, 8) == "150 W" && pointsOn("otherChart") >= 2 &&
                        rig_->text("power").endsWith("300 W for 1.80 € a day"));
        QCOMPARE((QStringList{rig_->cell("devices", 0, 5), rig_->cell("devices", 0, 6), rig_->cell("devices", 0, 7),
                              rig_->cell("devices", 0, 10)}),
                 (QStringList{"1.0 GiB / 8.0 GiB", "21504", "60 °C", "mining"}));

        auto* const plot = rig_->find<QCustomPlot>("rateChart");
        QMouseEvent hover(QEvent::MouseMove, QPointF(plot->axisRect()->right() - 2, 50), {}, Qt::NoButton, {}, {});
        QApplication::sendEvent(plot, &hover);
        ADIT_VERIFY_CONTAINS(QToolTip::text(), "GPU 1: ");
        for (const int format : {0, 1}) {
            rig_->answerNextDialog(folder_->filePath(QString::number(format)));
            rig_->find<QToolButton>("rateChartExport")->menu()->actions().at(format)->trigger();
        }
        QCOMPARE(QImage(folder_->filePath("0"), "PNG").size(), QSize(1600, 720));
        QVERIFY(QString(readFile(folder_->filePath("1"), 1 << 20))
                    .contains(QRegularExpression(R"(^time,device,hashes_per_second\r\n[-\dT:]+Z,"Total",\d)")));

        rig_->showTab("pages", 4);
        ADIT_EVENTUALLY(rig_->cell("shareList", 0, 5) == "✓ accepted" && rig_->cell("shareList", 0, 4).endsWith(" ms"));

        open({gpu_});
        rig_->pick("span", 4);
        ADIT_EVENTUALLY(pointsOn("rateChart") >= 1);
    }

    void settingsTakeEffectWhileMiningAndSurviveARestart() {
        driver_->card().fastestCap = 64;
        driver_->card().uncompilableCap = 32;
        open({gpu_});
        rig_->practise("qhash", "d=5e-6");
        ADIT_EVENTUALLY(rig_->snapshot().uptime > 13s);
        rig_->click("openSettings");
        QCOMPARE(rig_->text("vramInUse"), "No effect on qhash");
        QCOMPARE(rig_->text("threadsInUse"), "No effect on a graphics card");
        QCOMPARE(rig_->text("regcapInUse"), "In use: 72 (cap 128)");
        setKnob("batch", "128");
        setKnob("regcap", "64");
        rig_->click("apply");
        ADIT_EVENTUALLY(rig_->text("regcapInUse") == "In use: 64 (cap 64)" &&
                        rig_->text("batchInUse") == "In use: 128 nonces");
        ADIT_EVENTUALLY(rig_->text("effect").contains("After: "));
        QCOMPARE(rig_->snapshot().run, 1);

        rig_->type("regcap", "32");
        rig_->click("apply");
        ADIT_EVENTUALLY(rig_->text("effect").contains("GPU 0 keeps its old settings. CUDA error 218"));
        QCOMPARE(rig_->snapshot().devices[0].state, DeviceState::Mining);
        rig_->click("revert");
        QCOMPARE(rig_->find("regcap")->property("value").toInt(), 64);
        rig_->click("ok");

        open({gpu_});
        rig_->click("start");
        ADIT_EVENTUALLY(rig_->snapshot().devices[0].worker().facts.registerCap == 64 &&
                        rig_->snapshot().devices[0].worker().facts.batch == 128);
    }

    void devicesLimitsAndThemeAreSetInSettings() {
        open(driver_->gpus());
        rig_->practise("qhash", "d=5e-6");
        rig_->trigger("settings");
        for (const int row : {1, 2}) {
            rig_->find<QListWidget>("deviceList")->item(row)->setCheckState(Qt::Unchecked);
            rig_->click("apply");
            ADIT_EVENTUALLY(rig_->snapshot().devices[0].state == DeviceState::Off);
        }
        ADIT_VERIFY_CONTAINS(rig_->text("effect"), "Every device is switched off");
        rig_->find<QListWidget>("deviceList")->item(2)->setCheckState(Qt::Checked);

        rig_->showTab("sections", 2);
        rig_->type("load", "40");
        rig_->type("resumeCelsius", "99");
        rig_->click("apply");
        ADIT_VERIFY_CONTAINS(rig_->text("effect"), "must be below");
        rig_->type("resumeCelsius", "70");
        rig_->find<QTableWidget>("timetable")->clearSelection();
        rig_->showTab("sections", 3);
        rig_->pick("theme", 2);
        rig_->click("ok");
        ADIT_EVENTUALLY(rig_->text("headline").contains("Paused by the timetable"));
        QCOMPARE(rig_->controller.settings().rules.loadPercent, 40);
        QVERIFY(QApplication::palette().window().color().lightness() < 50);
    }

    void pauseTheTrayAndFaults() {
        open({gpu_});
        rig_->click("practice");
        ADIT_EVENTUALLY(driver_->card().contexts == 1 && rig_->text("pause") == "Pause");
        rig_->click("pause");
        ADIT_EVENTUALLY(driver_->card().contexts == 0 && rig_->text("pause") == "Resume");
        rig_->click("pause");
        ADIT_EVENTUALLY(rig_->snapshot().healthy() && driver_->card().contexts == 1);
        driver_->card().fail(stand_in::Call::Await, stand_in::Result::Unknown);
        ADIT_EVENTUALLY(rig_->text("notice").contains("GPU 0: CUDA error 999"));
        rig_->click("dismiss");
        QCOMPARE(rig_->text("notice"), "");

        QAction* const toggle = rig_->window.findChild<ui::Tray*>()->contextMenu()->actions().at(1);
        for (const char* next : {"Start", "Stop"}) {
            toggle->trigger();
            ADIT_EVENTUALLY(toggle->text() == next);
        }
        bool quits = false;
        connect(&rig_->window, &ui::MainWindow::quitWanted, [&quits] { quits = true; });
        // With no tray to hide in, it must not go on unseen.
        const bool hasTray = QSystemTrayIcon::isSystemTrayAvailable();
        rig_->window.hide();
        ADIT_EVENTUALLY(rig_->window.isVisible() != hasTray);
        QCloseEvent click;
        QSpontaneKeyEvent::setSpontaneous(&click);
        qApp->notify(&rig_->window, &click);
        QVERIFY(!quits && click.isAccepted() == hasTray);
        if (!hasTray) {
            rig_->click("stopAndQuit");
            QVERIFY(quits);
        }
    }

    void autotuneCanBeWatchedCancelledAndRepeated() {
        testing::runAtFullSpeed(driver_->card());
        driver_->card().fastestBlockThreads = 512;
        open({gpu_});
        rig_->showTab("pages", 3);
        ADIT_VERIFY_CONTAINS(rig_->text("tuneExplanation"), "register caps");
        rig_->practise("sha256d", "d=1", true);
        ADIT_EVENTUALLY(rig_->text("tuneProgress").contains("left") && rig_->find("tuningBar")->isVisible());
        rig_->click("cancelTuning");
        ADIT_EVENTUALLY(rig_->text("tuneSummary").startsWith("Not tuned"));
        rig_->click("retune");
        ADIT_EVENTUALLY(rig_->text("tuneSummary").startsWith("Tuned"));
        ADIT_VERIFY_CONTAINS(rig_->text("tuneSummary"), "512 threads, which is 10.0% over the default.");
        QCOMPARE(rig_->find<QCustomPlot>("tuneChart")
                     ->yAxis->tickVectorLabels()
                     .filter(QRegularExpression("★.* 512 threads"))
                     .size(),
                 1);
    }

    void theLaneViewShowsASweepsProcessors() {
        open({gpu_});
        rig_->showTab("pages", 2);
        rig_->practise("qhash", "d=5e-6");
        ADIT_EVENTUALLY(dynamic_cast<ui::LaneView*>(rig_->find("laneView"))->laneCount() == 28);
    }

    void beforeAndAfterGivesAVerdictOnlyPastTheNoise() {
        const std::vector<double> before{100, 104, 96, 101};
        ADIT_VERIFY_CONTAINS(ui::RateChange::compare(before, {200, 200}).first, "Measuring");
        ADIT_VERIFY_CONTAINS(ui::RateChange::compare(before, {103, 105, 101, 104}).first, "no clear difference");
        ADIT_VERIFY_CONTAINS(ui::RateChange::compare(before, {80, 81, 80, 81}).first, "19.9% slower");
    }

    void theLaneViewFollowsArgon2id() {
        ADIT_NEEDS_RAM(6);
        open({std::make_shared<CpuDevice>()});
        rig_->showTab("pages", 2);
        rig_->practise("argon2id", "d=1000");
        ADIT_EVENTUALLY(rig_->find("laneView")->isVisible() && pointsOn("laneChart") >= 1);
        QVERIFY(dynamic_cast<ui::LaneView*>(rig_->find("laneView"))->laneCount() >= 1);
        ADIT_VERIFY_CONTAINS(rig_->text("laneSummary"), "blocks");
        ADIT_VERIFY_CONTAINS(rig_->text("poolFill"), "GiB");
        rig_->click("openSettings");
        QCOMPARE(rig_->text("threadsInUse"),
                 QString("In use: %1").arg(rig_->snapshot().devices.at(0).worker().facts.cpuThreads));
    }

    void aBenchmarkBorrowsTheEngineAndGivesItBack() {
        open({gpu_});
        rig_->practise("qhash", "d=1e-6");
        ADIT_EVENTUALLY(rig_->snapshot().session().shares[Outcome::Accepted] >= 30);
        rig_->trigger("benchmark");
        rig_->pick("benchAlgorithm", 3);
        rig_->pick("benchKind", 1);
        rig_->type("benchSeconds", "1");
        rig_->type("benchRounds", "1");
        rig_->click("runBench");
        ADIT_EVENTUALLY(rig_->text("benchStatus") == "Done");
        ADIT_VERIFY_CONTAINS(rig_->cell("benchResults", 0, 2), "100 kH/s");
        for (const char* button : {"saveBench", "loadBaseline"}) {
            rig_->answerNextDialog(folder_->filePath("run.json"));
            rig_->click(button);
        }
        ADIT_VERIFY_CONTAINS(rig_->cell("benchResults", rig_->find<QTableWidget>("benchResults")->rowCount() - 1, 2),
                             "may be noise");
        rig_->click("closeBench");
        ADIT_EVENTUALLY(rig_->snapshot().active() && rig_->snapshot().session().algorithm->name == "qhash");
        QVERIFY(rig_->snapshot().session().shares[Outcome::Accepted] >= 30 && rig_->controller.miningWanted());
        QVERIFY(!rig_->controller.history().firstSince("sha256d", 0));
    }

    void blocksAreSolvedSavedOrCancelled() {
        open({std::make_shared<CpuDevice>()});
        const auto solve = [this](const QByteArray& content) {
            writeFile(folder_->filePath("blocks.in"), content);
            rig_->answerNextDialog(folder_->filePath("blocks.in"));
            rig_->trigger("solveBlocks");
        };
        const QByteArray early = readFile(testing::sourcePath("tests/data/early.in"), 1 << 20);
        solve(QByteArray(early).replace("1d00ffff", "2100ffff").replace("1b04864c", "2100ffff"));
        ADIT_EVENTUALLY(rig_->text("solveStatus").contains("Done"));
        QCOMPARE(rig_->cell("blocks", 2, 2), "00000000");
        rig_->answerNextDialog(folder_->filePath("blocks.out"));
        rig_->click("saveNonces");
        QCOMPARE(readFile(folder_->filePath("blocks.out"), 100), "3\n00000000\n00000000\n00000000\n");
        rig_->click("cancelSolve");

        solve(early.chopped(9));
        ADIT_EVENTUALLY(rig_->text("solveStatus").contains("line 23"));
        rig_->click("cancelSolve");

        solve(early);
        ADIT_EVENTUALLY(rig_->cell("blocks", 0, 2) == "…");
        rig_->click("cancelSolve");
        ADIT_EVENTUALLY(rig_->text("solveStatus") == "Cancelled");
        QVERIFY(!rig_->find("saveNonces")->isEnabled());
    }
};

ADIT_TEST(MiningFlowsTest)
#include "mining_flows_test.moc"
