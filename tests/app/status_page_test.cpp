#include "app/api/api_server.h"
#include "engine/base/files.h"
#include "tests/support/engine_rig.h"
#include "tests/support/testing.h"

#include <QJsonDocument>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

using namespace adit;

// Chromium as a small phone, driven through its DevTools pipe. It can reach nothing but loopback.
class Browser {
public:
    Browser() {
        process_.setStandardErrorFile(QProcess::nullDevice());
        process_.start("sh", {"-c", R"(exec chromium "$@" 3<&0 4>&1 >/dev/null)", "sh", "--headless", "--no-sandbox",
                              "--remote-debugging-pipe", "--disable-background-networking", "--no-proxy-server",
                              "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--disable-dev-shm-usage",
                              "--user-data-dir=" + folder_.path()});
        const QJsonValue target = call("Target.createTarget", {{"url", "about:blank"}}).value("targetId");
        session_ = call("Target.attachToTarget", {{"targetId", target}, {"flatten", true}}).value("sessionId");
        call("Emulation.setDeviceMetricsOverride",
             {{"width", 360}, {"height", 740}, {"deviceScaleFactor", 2}, {"mobile", true}});
    }
    ~Browser() {
        process_.terminate();
        process_.waitForFinished();
    }
    Browser(const Browser&) = delete;
    Browser& operator=(const Browser&) = delete;

    QJsonObject call(const QString& method, const QJsonObject& params) {
        const QJsonObject request{{"id", ++id_}, {"method", method}, {"params", params}, {"sessionId", session_}};
        process_.write(QJsonDocument(request).toJson(QJsonDocument::Compact) + '\0');
        while (unread_.contains('\0') || process_.waitForReadyRead(120'000)) {
            unread_ += process_.readAll();
            const qsizetype end = unread_.indexOf('\0');
            const QJsonObject reply = QJsonDocument::fromJson(unread_.left(end)).object();
            unread_.remove(0, end + 1);
            if (end >= 0 && reply["id"] == id_) {
                return reply["result"].toObject();
            }
        }
        return {};
    }
    void open(const ApiServer& server) {
        call("Page.navigate", {{"url", QString("http://127.0.0.1:%1/").arg(server.port())}});
    }
    QJsonValue evaluate(const QString& script) {
        return call("Runtime.evaluate", {{"expression", script}}).value("result")["value"];
    }
    QString text() { return evaluate("document.body.innerText").toString(); }
    void enter(const QString& typed) {
        evaluate("document.querySelector('input').select()");
        call("Input.insertText", {{"text", typed}});
        evaluate("document.querySelector('button').click()");
    }

private:
    QTemporaryDir folder_;
    QProcess process_;
    QByteArray unread_;
    QJsonValue session_ = QJsonValue::Undefined;
    int id_ = 0;
};

class StatusPageTest : public QObject {
    Q_OBJECT

    Snapshot snapshot_;
    std::optional<Browser> browser_;

private slots:
    void initTestCase() {
        if (QStandardPaths::findExecutable("chromium").isEmpty()) {
            QSKIP("Chromium is not installed");
        }
        const testing::StandIn driver(2);
        testing::EngineRig rig(testing::setupWith(driver.gpus()));
        rig.engine.start(testing::practicePlan("qhash", "d=5e-6"));
        ADIT_EVENTUALLY(rig.accepted() > 0 && rig.snapshot.healthy() && rig.device().sensors.watts == 150);
        snapshot_ = rig.snapshot;
        browser_.emplace();
    }
    void cleanupTestCase() { browser_.reset(); }

    void itFitsAPhoneAndKeepsAPoolsWordsAsText() {
        const QString words = "<img src=x onerror=\"window.hacked=1\">" + QString(90, 'W');
        Snapshot snapshot = snapshot_;
        snapshot.sessions[0].source.trouble = snapshot.sessions[0].source.pools[0].problem = words;
        std::optional<ApiServer> server(std::in_place, ApiOptions(), [](bool) {});
        server->update(snapshot);
        browser_->open(*server);
        ADIT_EVENTUALLY(browser_->text().contains("Shares are refused"));
        QCOMPARE(browser_->text().count(words), 2);
        ADIT_VERIFY_CONTAINS(browser_->text(), "GPU 1");
        QCOMPARE(browser_->evaluate("document.images.length + (window.hacked || 0)"), QJsonValue(0));
        QCOMPARE(browser_->evaluate("document.documentElement.scrollWidth"), QJsonValue(360));
        if (const QString folder = qEnvironmentVariable("ADIT_PICTURES"); !folder.isEmpty()) {
            writeFile(folder + "/status-page.png",
                      QByteArray::fromBase64(
                          browser_->call("Page.captureScreenshot", {}).value("data").toString().toLatin1()));
        }
        server.reset();
        ADIT_EVENTUALLY(browser_->text().contains("Adit does not answer") && !browser_->text().contains("GPU 1"));
    }

    void itAsksForTheToken() {
        ApiServer server({.token = "sésame ✓"}, [](bool) {});
        server.update(snapshot_);
        browser_->open(server);
        ADIT_EVENTUALLY(browser_->text().contains("needs its token"));
        browser_->enter("barley");
        ADIT_EVENTUALLY(browser_->text().contains("That token is wrong"));
        browser_->enter(" sésame ✓ ");
        ADIT_EVENTUALLY(browser_->text().contains("Practising") && !browser_->text().contains("API token"));
    }
};

ADIT_TEST(StatusPageTest)
#include "status_page_test.moc"
