#pragma once

#include "engine/mining/engine_thread.h"
#include "tests/support/engine_rig.h"
#include "tests/support/lines.h"
#include "tests/support/testing.h"
#include "ui/main_window.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QScrollBar>
#include <QTimer>
#include <QWizard>

namespace adit::testing {

// The real window on a real engine thread, driven as a user would. Its files are in `folder`, so another rig on the
// same folder is a restart.
class WindowRig {
public:
    WindowRig(const QString& folder, const EngineSetup& setup)
        : loaded_(SettingsStore(folder + "/settings.json").load()),
          controller(SettingsStore(folder + "/settings.json"), loaded_.settings, folder + "/history.sqlite"),
          window(controller, !loaded_.existed), engine_(keepingTotals(setup, folder)) {
        controller.attach(engine_.engine());
        engine_.post(&Engine::discover);
        window.show();
        ADIT_EVENTUALLY(controller.snapshot().state == Snapshot::State::Stopped);
    }

    template <class Widget = QWidget> Widget* find(const QString& name) {
        // A dialog that has closed is deleted only later.
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        auto* const found = window.findChild<Widget*>(name);
        if (found == nullptr) {
            qFatal("There is no widget named %s", qPrintable(name));
        }
        return found;
    }

    QString text(const QString& name) {
        return find(name)->isVisible() ? find(name)->property("text").toString() : QString();
    }
    [[nodiscard]] const Snapshot& snapshot() const { return controller.snapshot(); }

    QString cell(const QString& table, int row, int column) {
        return find<QTableView>(table)->model()->index(row, column).data().toString().trimmed();
    }

    void click(const QString& name) {
        QWidget* const widget = find(name);
        QVERIFY2(widget->isVisible() && widget->isEnabled(), qPrintable(name));
        QTest::mouseClick(widget, Qt::LeftButton, {}, QPoint(8, widget->height() / 2));
    }
    void type(const QString& name, const QString& keys) {
        QTest::keyClick(find(name), Qt::Key_A, Qt::ControlModifier);
        QTest::keyClick(find(name), Qt::Key_Delete);
        QTest::keyClicks(find(name), keys);
    }
    void pick(const QString& name, int index) {
        auto* const box = find<QComboBox>(name);
        while (box->isEnabled() && box->currentIndex() != index) {
            QTest::keyClick(box, box->currentIndex() < index ? Qt::Key_Down : Qt::Key_Up);
        }
    }
    void showTab(const QString& tabs, int index) { find<QTabWidget>(tabs)->setCurrentIndex(index); }
    // The entry of a button's menu that starts with this text.
    void choose(const QString& button, const QString& text) {
        QMenu* const menu = find<QPushButton>(button)->menu();
        emit menu->aboutToShow();
        const QList<QAction*> entries = menu->actions();
        const auto entry =
            std::ranges::find_if(entries, [&text](const QAction* each) { return each->text().startsWith(text); });
        QVERIFY2(entry != entries.end(), qPrintable(text));
        (*entry)->trigger();
    }
    void trigger(const QString& action) { find<QAction>(action)->trigger(); }

    // Types this into the file or name dialog that opens next, and accepts it.
    void answerNextDialog(const QString& answer) {
        auto* const poll = new QTimer(&window);
        QObject::connect(poll, &QTimer::timeout, poll, [poll, answer] {
            auto* const dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            if (dialog != nullptr && (dialog->inherits("QFileDialog") || dialog->inherits("QInputDialog"))) {
                poll->stop();
                auto* const fileName = dialog->findChild<QLineEdit*>("fileNameEdit");
                (fileName != nullptr ? fileName : dialog->findChild<QLineEdit*>())->setText(answer);
                dialog->accept();
            }
        });
        poll->start(10);
    }

    // Picks Practice with these options, and starts.
    void practise(const QString& algorithm, const QString& options, bool autotune = false) {
        Plan plan = practicePlan(algorithm, options);
        plan.rules.autotune = autotune;
        controller.adopt({plan}, false);
        click("start");
        ADIT_EVENTUALLY(snapshot().session().hashes > 0);
    }

private:
    static EngineSetup keepingTotals(EngineSetup setup, const QString& folder) {
        setup.totalsPath = folder + "/totals.json";
        return setup;
    }

    SettingsStore::Loaded loaded_;

public:
    ui::Controller controller;
    ui::MainWindow window;

private:
    EngineThread engine_;
};

} // namespace adit::testing
